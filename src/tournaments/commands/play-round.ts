import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Sender } from '../../event-sourcing/sender.js';
import type { Game } from '../../games/domain/game.js';
import { unknownGame } from '../../matches/domain/dealer.js';
import { editionOf } from '../../matches/domain/definitions.js';
import { ServedGames } from '../../matches/served-games.js';
import { accepted, refuse, Refusal } from '../../refusal.js';
import type { RoundInput } from '../../schema.generated.js';
import { playingEntrant } from '../domain/access.js';
import type { Tournament } from '../domain/state.js';
import { RoundGames } from '../round-games.js';
import { TournamentCommandRunner } from '../tournament-command-runner.js';

export class PlayRound extends Command<Game> {
  constructor(
    readonly input: RoundInput,
    readonly sender: Sender<string>,
    readonly wanted: 'contest' | 'match' = 'contest',
  ) {
    super();
  }
}

@CommandHandler(PlayRound)
export class PlayRoundHandler implements ICommandHandler<PlayRound> {
  constructor(
    private readonly runner: TournamentCommandRunner,
    private readonly games: RoundGames,
    private readonly served: ServedGames,
  ) {}

  /** The admission commits before the game, so no game exists that the round's score would miss. */
  async execute({
    input: { tournamentId, round },
    sender: { playerId, correlation },
    wanted,
  }: PlayRound): Promise<Game> {
    const tournament = await this.runner.execute(tournamentId, correlation, (state) => {
      const entrant = playingEntrant(state, playerId);
      if (entrant instanceof Refusal) return entrant;
      return this.refuseGame(state, round, wanted) ?? { type: 'Admit', round, entrant: entrant.number };
    });
    return this.games.begin(
      tournament,
      round,
      accepted(playingEntrant(tournament.state, playerId)).number,
      correlation,
    );
  }

  private refuseGame(
    { game, rounds }: Tournament,
    round: number,
    wanted: PlayRound['wanted'],
  ): Refusal | null {
    if (game === undefined)
      return wanted === 'match'
        ? refuse('INVALID_ARGUMENT', 'This is a tournament of contests. Use playRound.')
        : null;
    if (wanted === 'contest')
      return refuse('INVALID_ARGUMENT', `This is a tournament of ${game}. Use playRoundMatch.`);
    const { status, rulesVersion = 0 } = rounds[round - 1] ?? {};
    const edition = { game, rulesVersion };
    return status === 'OPEN' && !this.served.definitions.of(edition) ? unknownGame(editionOf(edition)) : null;
  }
}
