import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Correlation } from '../../event-sourcing/domain/log.js';
import { scoredTurn } from '../domain/game.js';
import { RoundGames } from '../round-games.js';
import { TournamentCommandRunner } from '../tournament-command-runner.js';
import { TournamentRepository } from '../tournament-repository.js';

/** Each of its steps is idempotent, so after a crash it is simply sent again. */
export class ScoreRound extends Command<void> {
  constructor(
    readonly tournamentId: string,
    readonly round: number,
    readonly correlation: Correlation,
  ) {
    super();
  }
}

@CommandHandler(ScoreRound)
export class ScoreRoundHandler implements ICommandHandler<ScoreRound> {
  constructor(
    private readonly tournaments: TournamentRepository,
    private readonly games: RoundGames,
    private readonly runner: TournamentCommandRunner,
  ) {}

  async execute({ tournamentId, round, correlation }: ScoreRound): Promise<void> {
    const tournament = await this.tournaments.find(tournamentId);
    const closed = tournament?.state.rounds[round - 1];
    if (!tournament || closed?.status !== 'SCORING') return;

    const results = await Promise.all(
      closed.admitted.map(async (entrant) =>
        scoredTurn(await this.games.end(tournament, round, entrant, correlation), entrant),
      ),
    );
    await this.runner.execute(tournamentId, correlation, () => ({ type: 'ScoreRound', round, results }));
  }
}
