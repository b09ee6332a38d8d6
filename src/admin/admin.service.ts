import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import type { Log } from '../event-sourcing/domain/log.js';
import { ReadModels } from '../event-sourcing/projection.js';
import { Auditor, type StreamReport } from './auditor.js';
import { Eraser } from './eraser.js';
import { idsFrom, logsFrom, type IdPage, type LogPage } from './pages.js';
import { Rebuilder, type Rebuilt } from './rebuilder.js';
import { Restorer, type Restored } from './restorer.js';

/**
 * Small steps in plain JSON, so that another process can ask for them. That process may be of another release, so the
 * names stay as they are, and say "game" for a stream of any type.
 */
export interface AdminApi {
  gamesFrom(streamId: string): Promise<IdPage>;
  logsFrom(streamId: string): Promise<LogPage>;
  audit(streamIds: readonly string[], receipts: readonly string[]): Promise<StreamReport[]>;
  rebuild(streamIds: readonly string[], force: boolean): Promise<Rebuilt[]>;
  erase(streamId: string): Promise<boolean>;
}

/** What an operator does to stored streams of every type. */
@Injectable()
export class AdminService implements AdminApi {
  constructor(
    private readonly database: Database,
    private readonly models: ReadModels,
    private readonly auditor: Auditor,
    private readonly rebuilder: Rebuilder,
    private readonly restorer: Restorer,
    private readonly eraser: Eraser,
  ) {}

  gamesFrom(streamId: string): Promise<IdPage> {
    // Every table is asked, so that rows whose stream has no log are found too.
    return idsFrom(this.database, this.models.tableNames, streamId);
  }

  logsFrom(streamId: string): Promise<LogPage> {
    return logsFrom(this.database, streamId);
  }

  audit(streamIds: readonly string[], receipts: readonly string[]): Promise<StreamReport[]> {
    return this.auditor.audit(streamIds, receipts);
  }

  rebuild(streamIds: readonly string[], force: boolean): Promise<Rebuilt[]> {
    return this.rebuilder.rebuild(streamIds, force);
  }

  erase(streamId: string): Promise<boolean> {
    return this.eraser.erase(streamId);
  }

  // The rest keep a connection for long, which a server on the embedded database cannot spare.

  /** Gives the logs as they all stood at one instant. */
  snapshot(work: (admin: Pick<AdminApi, 'logsFrom'>) => Promise<void>): Promise<void> {
    return this.database.longTransaction('REPEATABLE READ, READ ONLY', (connection) =>
      work({ logsFrom: (streamId) => logsFrom(connection, streamId) }),
    );
  }

  restore(logs: AsyncIterable<Log>): Promise<Restored> {
    return this.restorer.restore(logs);
  }
}
