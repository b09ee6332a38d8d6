import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { contestDecider } from '../../contest/domain/decider.js';
import type { TurnStatus } from '../../contest/domain/state.js';
import { Database, type Statement } from '../../database/database.js';
import type { Stream } from '../../event-sourcing/domain/stream.js';
import { ERASED_AMONG } from '../../event-sourcing/feed/erasures.js';
import { InlineProjection, type Projection } from '../../event-sourcing/projection.js';
import { isKind } from '../../games/domain/game.js';
import { roundMetadataOf, scoredTurn } from '../domain/game.js';

@Entity('tournament_games')
@Index('tournament_games_by_round', ['tournamentId', 'round'])
export class RoundGameRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'tournament_games_pkey' })
  gameId!: string;

  @Column('uuid', { name: 'tournament_id' })
  tournamentId!: string;

  @Column('smallint')
  round!: number;

  @Column('smallint')
  entrant!: number;

  @Column('integer')
  version!: number;

  @Column('text')
  status!: TurnStatus;

  @Column('smallint', { name: 'attempt_count' })
  attemptCount!: number;

  @Column('double precision', { name: 'elapsed_ms', nullable: true })
  elapsedMs!: number | null;
}

/** Between two revisions of a tournament, the later has the higher `version` or, failing that, more `gameEvents`. */
export interface Revision {
  readonly version: number;
  /** The events of the games in its unscored round. */
  readonly gameEvents: number;
  /** Whether the process manager has parked it. */
  readonly scoringFailed: boolean;
}

const OF_ROUND = `
  SELECT game_id AS "gameId", entrant, version, status, attempt_count AS "attemptCount", elapsed_ms AS "elapsedMs"
  FROM tournament_games WHERE tournament_id = $1 AND round = $2`;
const PLAYS: Statement = {
  name: 'plays_round',
  text: `
    SELECT g.status = 'PLAYING' AND t.open_round IS DISTINCT FROM g.round AS "isOverdue"
    FROM tournament_games g JOIN tournaments t ON t.game_id = g.tournament_id
      JOIN tournament_members m ON m.game_id = g.tournament_id AND m.entrant = g.entrant
    WHERE g.game_id = $1 AND m.player_id = $2`,
};
const REVISIONS = `
  SELECT id, coalesce((SELECT version FROM events WHERE game_id = id ORDER BY version DESC LIMIT 1), 0) AS version,
    (SELECT coalesce(sum(version), 0)::integer FROM tournament_games WHERE tournament_id = id AND round = unscored) AS "gameEvents",
    EXISTS (SELECT FROM dead_letters WHERE game_id = id AND subscriber = 'round-scoring') AS "scoringFailed"
  FROM unnest($1::uuid[], $2::integer[]) AS watched (id, unscored)`;
const OF_ERASED = `
  SELECT game_id AS id FROM tournament_games WHERE tournament_id = ANY (${ERASED_AMONG} || $2::uuid[])`;

/** How each game of a tournament stands, which its own log learns only when the round is scored. */
@InlineProjection(RoundGameRow)
export class RoundGamesProjection implements Projection<RoundGameRow> {
  constructor(private readonly database: Database) {}

  rows(game: Stream): RoundGameRow[] {
    const metadata = roundMetadataOf(game);
    if (!metadata || !isKind(game, contestDecider)) return [];
    const { partOf: tournamentId, round, entrant } = metadata;
    return [{ tournamentId, round, version: game.version, ...scoredTurn(game, entrant) }];
  }

  ofRound(tournamentId: string, round: number): Promise<Omit<RoundGameRow, 'tournamentId' | 'round'>[]> {
    return this.database.query(OF_ROUND, [tournamentId, round]);
  }

  /** Undefined unless this player is now that game's entrant. It is overdue if it has outlasted its round. */
  async playedBy(gameId: string, playerId: string): Promise<{ isOverdue: boolean } | undefined> {
    return (await this.database.query<{ isOverdue: boolean }>(PLAYS, [gameId, playerId]))[0];
  }

  /** Takes the number of each tournament's unscored round. One that does not exist has version 0. */
  revisions(rounds: ReadonlyMap<string, number | undefined>): Promise<(Revision & { id: string })[]> {
    return this.database.query(REVISIONS, [[...rounds.keys()], [...rounds.values()]]);
  }

  /** The games of those tournaments in `maybeErased` that have been erased, and of all in `toBeErased`. */
  async gamesOfErased(maybeErased: readonly string[], toBeErased: readonly string[]): Promise<string[]> {
    return (await this.database.query<{ id: string }>(OF_ERASED, [maybeErased, toBeErased])).map(
      ({ id }) => id,
    );
  }
}
