import { Injectable, type OnModuleInit } from '@nestjs/common';
import { contestDecider, type ContestCommand, type ContestGame } from '../contest/domain/decider.js';
import { Database, type Statement } from '../database/database.js';
import { CommandRunner } from '../event-sourcing/command-runner.js';
import type { UnitOfWork } from '../event-sourcing/domain/unit-of-work.js';
import { StreamTypes } from '../event-sourcing/stream-types.js';
import { isKind } from '../games/domain/game.js';
import { HOST_SEAT } from '../games/domain/seating.js';
import { GameCreator } from '../games/commands/game-creator.js';
import { SeatLookup } from '../games/seat-lookup.js';
import { accepted } from '../refusal.js';
import { gameIdOf, type RoundMetadata } from './domain/game.js';
import { secondsLeft } from './domain/rounds.js';
import { entrantAt, roundAt, type TournamentStream } from './domain/state.js';

// A row if the player is now that game's entrant. Every move in a round runs this, so it is prepared.
const PLAYS: Statement = {
  name: 'plays_round',
  text: `
    SELECT g.status = 'PLAYING' AND t.open_round IS DISTINCT FROM g.round AS "isOverdue"
    FROM tournament_games g JOIN tournaments t ON t.game_id = g.tournament_id
      JOIN tournament_members m ON m.game_id = g.tournament_id AND m.entrant = g.entrant
    WHERE g.game_id = $1 AND m.player_id = $2`,
};

/** Begins and ends the contest of an entrant who has been admitted to a round. Both are idempotent. */
@Injectable()
export class RoundGames implements OnModuleInit {
  constructor(
    private readonly runner: CommandRunner,
    private readonly games: GameCreator,
    private readonly seats: SeatLookup,
    private readonly database: Database,
    private readonly types: StreamTypes,
  ) {}

  onModuleInit(): void {
    this.seats.register(async (gameId, playerId) => {
      const [played] = await this.database.query<{ isOverdue: boolean }>(PLAYS, [gameId, playerId]);
      if (!played) return undefined;
      return { seat: HOST_SEAT, beforeMove: played.isOverdue ? () => this.endOverdue(gameId) : undefined };
    });
  }

  begin(tournament: TournamentStream, round: number, entrant: number): Promise<ContestGame> {
    return this.createIfMissing(tournament, round, entrant, (_, game) => game);
  }

  /** For scoring, so it refuses a game that fails its audit. */
  async end(tournament: TournamentStream, round: number, entrant: number): Promise<ContestGame> {
    const [game, events] = await this.createIfMissing(
      tournament,
      round,
      entrant,
      (unit, found) => [forfeit(unit, found), unit.events] as const,
    );
    this.types.refuseFaulty(events);
    return game;
  }

  /** Its round has closed, but is not yet scored. It is forfeited now, so that a late move is refused. */
  private endOverdue(gameId: string): Promise<unknown> {
    return this.runner.run(
      gameId,
      (unit) => isKind(unit.stream, contestDecider) && forfeit(unit, unit.stream),
    );
  }

  /** Creates the game first if there is none: a node may have died just after the admission. */
  private createIfMissing<Result>(
    { streamId, state }: TournamentStream,
    round: number,
    entrant: number,
    work: (unit: UnitOfWork, game: ContestGame) => Result,
  ): Promise<Result> {
    const metadata: RoundMetadata = { arranged: true, partOf: streamId, round, entrant };
    return this.runner.run(gameIdOf(metadata), (unit) => {
      if (isKind(unit.stream, contestDecider)) return work(unit, unit.stream);
      const left = Math.max(secondsLeft(roundAt(state, round), unit.now), 1);
      const rules = { turnSeconds: Math.min(state.turnSeconds, left) };
      const options = { names: [entrantAt(state, entrant).name], listed: false, rules };
      unit.seal({ metadata });
      send(unit, this.games.asSent<ContestCommand>({ type: 'RegisterPlayers', options }));
      return work(unit, send(unit, { type: 'StartTurn', seat: HOST_SEAT }));
    });
  }
}

function forfeit(unit: UnitOfWork, game: ContestGame): ContestGame {
  return game.state.over ? game : send(unit, { type: 'ForfeitTurn', seat: HOST_SEAT });
}

function send(unit: UnitOfWork, command: ContestCommand): ContestGame {
  return accepted(unit.execute(contestDecider, { ...command, by: 'host' })).stream as ContestGame;
}
