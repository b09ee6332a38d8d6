import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ContestGame } from '../../contest/domain/decider.js';
import { accepted, Refusal } from '../../refusal.js';
import type { RoundInput } from '../../schema.generated.js';
import { playingEntrant } from '../domain/access.js';
import { RoundGames } from '../round-games.js';
import { TournamentCommandRunner } from '../tournament-command-runner.js';

export class PlayRound extends Command<ContestGame> {
  constructor(
    readonly input: RoundInput,
    readonly playerId: string,
  ) {
    super();
  }
}

@CommandHandler(PlayRound)
export class PlayRoundHandler implements ICommandHandler<PlayRound> {
  constructor(
    private readonly runner: TournamentCommandRunner,
    private readonly games: RoundGames,
  ) {}

  /** The admission commits before the game, so no game exists that the round's score would miss. */
  async execute({ input: { tournamentId, round }, playerId }: PlayRound): Promise<ContestGame> {
    const tournament = await this.runner.execute(tournamentId, (state) => {
      const entrant = playingEntrant(state, playerId);
      return entrant instanceof Refusal ? entrant : { type: 'Admit', round, entrant: entrant.number };
    });
    return this.games.begin(tournament, round, accepted(playingEntrant(tournament.state, playerId)).number);
  }
}
