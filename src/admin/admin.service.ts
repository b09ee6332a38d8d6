import { Inject, Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import type { Log } from '../event-sourcing/event-log.js';
import { MODELS, type ReadModel } from '../event-sourcing/projection.js';
import { audit, type GameReport } from './auditor.js';
import { erase } from './eraser.js';
import { idsFrom, logsFrom, type IdPage, type LogPage } from './pages.js';
import { rebuild, type Rebuilt } from './rebuilder.js';
import { restore, type Restored } from './restorer.js';

/** Small steps, with arguments and results that are plain JSON, so that another process can ask for them. */
export interface Steps {
  gamesFrom(gameId: string): Promise<IdPage>;
  logsFrom(gameId: string): Promise<LogPage>;
  audit(gameIds: readonly string[], receipts: readonly string[]): Promise<GameReport[]>;
  rebuild(gameIds: readonly string[], force: boolean): Promise<Rebuilt[]>;
  erase(gameId: string): Promise<boolean>;
}

/** What an operator does to the stored games as a whole. */
@Injectable()
export class Upkeep implements Steps {
  constructor(
    private readonly database: Database,
    @Inject(MODELS) private readonly models: readonly ReadModel[],
  ) {}

  gamesFrom(gameId: string): Promise<IdPage> {
    // Every table is asked, so that rows whose game has no log are found too.
    return idsFrom(this.database, ['events', ...this.models.map(({ table }) => table.name)], gameId);
  }

  logsFrom(gameId: string): Promise<LogPage> {
    return logsFrom(this.database, gameId);
  }

  audit(gameIds: readonly string[], receipts: readonly string[]): Promise<GameReport[]> {
    return audit(this.database, this.models, gameIds, receipts);
  }

  rebuild(gameIds: readonly string[], force: boolean): Promise<Rebuilt[]> {
    return rebuild(this.database, this.models, gameIds, force);
  }

  erase(gameId: string): Promise<boolean> {
    return erase(this.database, this.models, gameId);
  }

  // The rest keep a connection for long, which a server on the embedded database cannot spare.

  /** Gives the logs as they all stood at one instant. */
  snapshot(work: (steps: Pick<Steps, 'logsFrom'>) => Promise<void>): Promise<void> {
    return this.database.longTransaction('REPEATABLE READ, READ ONLY', (connection) =>
      work({ logsFrom: (gameId) => logsFrom(connection, gameId) }),
    );
  }

  restore(logs: AsyncIterable<Log>): Promise<Restored> {
    return restore(this.database, this.models, logs);
  }
}
