import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '../../database/database.js';
import { CannotWrite, TableLocked } from '../../database/errors.js';

const RETRY_MS = 1000;
// A read-only database refuses even this, which writes nothing.
const EMPTY_WRITE = 'INSERT INTO events SELECT * FROM events WHERE false';
// Enough rows to need new pages, which a full disk does not have. None is kept.
const UNDONE_WRITE = `
  DO $$ BEGIN
    INSERT INTO events (game_id, version, type, occurred_at, data, hash)
    SELECT gen_random_uuid(), 1, '', now(), '{}', repeat('0', 1000) FROM generate_series(1, 64);
    RAISE SQLSTATE 'CB000';
  EXCEPTION WHEN SQLSTATE 'CB000' THEN
  END $$`;

/** Knows whether this node can take a command, and says so in the log when that changes. */
@Injectable()
export class Readiness implements OnModuleDestroy {
  /** Beside the database's. */
  otherObstacle: () => string | null = () => null;
  private failure: CannotWrite | null = null;
  private retry: NodeJS.Timeout | undefined;
  /** However many ask, they take one connection between them. */
  private probe: Promise<string | null> | undefined;

  constructor(private readonly database: Database) {
    database.onCannotWrite = (failure) => {
      if (failure.state !== this.failure?.state)
        Logger.error(`The database is ${failure.state}. Commands are refused until it takes writes again.`);
      this.failure = failure;
      this.retry ??= setInterval(() => void this.obstacle(), RETRY_MS).unref();
    };
  }

  /** Why it cannot, in words; null if it can. */
  async obstacle(): Promise<string | null> {
    this.probe ??= this.tryToWrite().finally(() => (this.probe = undefined));
    return (await this.probe) ?? this.otherObstacle();
  }

  onModuleDestroy(): void {
    this.stopRetrying();
  }

  private async tryToWrite(): Promise<string | null> {
    const known = this.failure;
    try {
      await this.database.query(known?.state === 'out of disk space' ? UNDONE_WRITE : EMPTY_WRITE);
    } catch (error) {
      if (error instanceof CannotWrite) return `the database is ${error.state}`;
      return error instanceof TableLocked ? 'the event log is locked' : 'the database is not answering';
    }
    if (known) {
      Logger.log('The database takes writes again.');
      this.failure = null;
      this.stopRetrying();
    }
    return null;
  }

  private stopRetrying(): void {
    clearInterval(this.retry);
    this.retry = undefined;
  }
}
