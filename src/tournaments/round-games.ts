import { Injectable, type OnModuleInit } from '@nestjs/common';
import { contestDecider } from '../contest/domain/decider.js';
import { Database, type Statement } from '../database/database.js';
import { CommandRunner } from '../event-sourcing/command-runner.js';
import type { Correlation } from '../event-sourcing/domain/log.js';
import type { UnitOfWork } from '../event-sourcing/domain/unit-of-work.js';
import { StreamTypes } from '../event-sourcing/stream-types.js';
import { GameCreator } from '../games/commands/game-creator.js';
import { isGame, type Game } from '../games/domain/game.js';
import { goRulesOf } from '../games/domain/go.js';
import { HOST_SEAT } from '../games/domain/seating.js';
import { SeatLookup } from '../games/seat-lookup.js';
import { ServedGames } from '../matches/served-games.js';
import { accepted } from '../refusal.js';
import { gameIdOf, type RoundMetadata } from './domain/game.js';
import { secondsLeft } from './domain/rounds.js';
import { entrantAt, roundAt, type TournamentStream } from './domain/state.js';

// A row if the player is now that game's entrant. Every move in a round runs this, so it is prepared.
const PLAYS: Statement = {
  name: 'plays_round',
  text: `
    SELECT g.status IN ('WAITING', 'PLAYING') AND t.open_round IS DISTINCT FROM g.round AS "isOverdue"
    FROM tournament_games g JOIN tournaments t ON t.game_id = g.tournament_id
      JOIN tournament_members m ON m.game_id = g.tournament_id AND m.entrant = g.entrant
    WHERE g.game_id = $1 AND m.player_id = $2`,
};

/** Begins and ends the game of an entrant who has been admitted to a round. Both are idempotent. */
@Injectable()
export class RoundGames implements OnModuleInit {
  constructor(
    private readonly runner: CommandRunner,
    private readonly games: GameCreator,
    private readonly seats: SeatLookup,
    private readonly database: Database,
    private readonly types: StreamTypes,
    private readonly served: ServedGames,
  ) {}

  onModuleInit(): void {
    this.seats.register(async (gameId, playerId) => {
      const [played] = await this.database.query<{ isOverdue: boolean }>(PLAYS, [gameId, playerId]);
      if (!played) return undefined;
      return {
        seat: HOST_SEAT,
        beforeMove: played.isOverdue ? (by) => this.endOverdue(gameId, by) : undefined,
      };
    });
  }

  begin(
    tournament: TournamentStream,
    round: number,
    entrant: number,
    correlation: Correlation,
  ): Promise<Game> {
    return this.createIfMissing(tournament, round, entrant, correlation, (_, game) => game);
  }

  /** For scoring, so it refuses a game that fails its audit. */
  async end(
    tournament: TournamentStream,
    round: number,
    entrant: number,
    correlation: Correlation,
  ): Promise<Game> {
    const [game, events] = await this.createIfMissing(
      tournament,
      round,
      entrant,
      correlation,
      (unit, found) => [forfeit(unit, found), unit.events] as const,
    );
    this.types.refuseFaulty(events);
    return game;
  }

  /** Its round has closed, but is not yet scored. It is forfeited now, so that a late move is refused. */
  private endOverdue(gameId: string, correlation: Correlation): Promise<unknown> {
    return this.runner.run(gameId, correlation, (unit) => isGame(unit.stream) && forfeit(unit, unit.stream));
  }

  /** Creates the game first if there is none: a node may have died just after the admission. */
  private createIfMissing<Result>(
    { streamId, state }: TournamentStream,
    round: number,
    entrant: number,
    correlation: Correlation,
    work: (unit: UnitOfWork, game: Game) => Result,
  ): Promise<Result> {
    const metadata: RoundMetadata = { arranged: true, partOf: streamId, round, entrant };
    return this.runner.run(gameIdOf(metadata), correlation, (unit) => {
      if (isGame(unit.stream)) return work(unit, unit.stream);
      const left = Math.max(secondsLeft(roundAt(state, round), unit.now), 1);
      unit.seal({ metadata });
      const { stream } = this.games.arrange(
        unit,
        state.game === undefined ? contestDecider : this.served.decider,
        {
          name: entrantAt(state, entrant).name,
          listed: false,
          turnSeconds: Math.min(state.turnSeconds, left),
          game: state.game,
          rulesVersion: roundAt(state, round).rulesVersion,
        },
      );
      return work(unit, stream as Game);
    });
  }
}

function forfeit(unit: UnitOfWork, game: Game): Game {
  const { decider, state } = game;
  return state.over ? game : (accepted(unit.execute(decider, goRulesOf(decider).close)).stream as Game);
}
