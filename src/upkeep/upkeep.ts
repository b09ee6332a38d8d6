import { Inject, Injectable } from '@nestjs/common';
import { Database } from '../store/database.js';
import { PROJECTIONS, readModelsOf, type Projection } from '../store/projection.js';
import { Auditor, type GameReport } from './auditor.js';
import { Rebuilder, type Rebuilt } from './rebuilder.js';

/** Small steps, with arguments and results that are plain JSON, so that another process can ask for them. */
export interface Steps {
  /** Some of the games' ids, ascending from this one, and the id to go on from. */
  gamesFrom(gameId: string): Promise<{ gameIds: string[]; next: string | null }>;
  audit(gameIds: readonly string[], receipt: string | null): Promise<GameReport[]>;
  rebuild(gameIds: readonly string[], force: boolean): Promise<Rebuilt[]>;
}

// A batch's games are locked together, and on the embedded database all others wait for it too.
const BATCH = 25;

/** What an operator does to the stored games as a whole. */
@Injectable()
export class Upkeep implements Steps {
  private readonly listing: string;

  constructor(
    private readonly database: Database,
    @Inject(PROJECTIONS) projections: readonly Projection[],
    private readonly auditor: Auditor,
    private readonly rebuilder: Rebuilder,
  ) {
    // Every table is asked, so that rows whose game has no log are found too.
    const tables = ['events', ...readModelsOf(database.source, projections).map(({ table }) => table.name)];
    const firstOf = (table: string): string =>
      `(SELECT DISTINCT game_id FROM ${table} WHERE game_id >= $1 ORDER BY 1 LIMIT $2)`;
    this.listing = `${tables.map(firstOf).join(' UNION ')} ORDER BY 1 LIMIT $2`;
  }

  async gamesFrom(gameId: string): Promise<{ gameIds: string[]; next: string | null }> {
    const rows = await this.database.query<{ game_id: string }>(this.listing, [gameId, BATCH + 1]);
    const gameIds = rows.map((row) => row.game_id);
    return { gameIds: gameIds.slice(0, BATCH), next: gameIds[BATCH] ?? null };
  }

  audit(gameIds: readonly string[], receipt: string | null): Promise<GameReport[]> {
    return this.auditor.audit(gameIds, receipt);
  }

  rebuild(gameIds: readonly string[], force: boolean): Promise<Rebuilt[]> {
    return this.rebuilder.rebuild(gameIds, force);
  }
}
