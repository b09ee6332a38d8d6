import { randomUUID } from 'node:crypto';
import type { OnModuleDestroy, OnModuleInit } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import type pg from 'pg';
import { connectTo } from '../database/connect.js';
import { Database, type Connection } from '../database/database.js';
import { STATEMENT_TIMEOUT_MS } from '../database/transaction-settings.js';
import { CoalescingTask } from './coalescing-task.js';
import { StreamsChanged } from './event-committed.js';
import { EventSourcingOptions } from './options.js';

/** The streams that have changed, or null if any may have. */
export type Changed = readonly string[] | null;

const CHANNEL = 'cowbell';
const POLL_MS = 2000;
// A notification costs a round trip, so a busy node collects ids for this long after each.
const NOTIFY_PAUSE_MS = 20;
// A notification holds at most 8,000 bytes.
const IDS_PER_NOTIFICATION = 200;

/** Notifies every node but the sender. */
export async function notify(
  connection: Connection,
  streamIds: readonly string[],
  sender = '',
): Promise<void> {
  await connection.query('SELECT pg_notify($1, $2)', [CHANNEL, [sender, ...streamIds].join()]);
}

/**
 * Tells listeners to read again after a commit: this node's through the EventBus, another's through NOTIFY, and every
 * few seconds in case both failed. It carries no events, so a lost notification only delays them.
 */
@EventsHandler(StreamsChanged)
export class CommitNotifier implements IEventHandler<StreamsChanged>, OnModuleInit, OnModuleDestroy {
  private readonly node = randomUUID();
  private readonly listeners: ((changed: Changed) => void)[] = [];
  private readonly unsent = new Set<string>();
  private readonly sending = new CoalescingTask(
    'Notifying other nodes',
    () => this.notifyOthers(),
    NOTIFY_PAUSE_MS,
  );
  private readonly listening = new CoalescingTask('Listening to other nodes', () => this.listenToOthers());
  private client: pg.Client | null = null;
  private poll: NodeJS.Timeout | undefined;

  constructor(
    private readonly database: Database,
    private readonly options: EventSourcingOptions,
  ) {}

  onCommit(listener: (changed: Changed) => void): void {
    this.listeners.push(listener);
  }

  /** Tells this node's listeners. */
  emit(changed: Changed): void {
    for (const listener of this.listeners) listener(changed);
  }

  handle({ streamIds }: StreamsChanged): void {
    this.emit(streamIds);
    if (this.database.url === null) return;
    for (const streamId of streamIds) this.unsent.add(streamId);
    this.sending.request();
  }

  onModuleInit(): void {
    if (!this.options.background) return;
    this.listening.request();
    this.poll = setInterval(() => {
      this.listening.request();
      this.emit(null);
    }, POLL_MS);
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.poll);
    await Promise.all([this.sending.stop(), this.listening.stop()]);
    // What was collected during the last pause. If this fails, the others find it at their next poll.
    await this.notifyOthers().catch(() => undefined);
    void this.client?.end();
  }

  // After the commit, not in it: transactions that notify commit one at a time, across the whole cluster.
  private async notifyOthers(): Promise<void> {
    const streamIds = [...this.unsent];
    this.unsent.clear();
    while (streamIds.length > 0)
      await notify(this.database, streamIds.splice(0, IDS_PER_NOTIFICATION), this.node);
  }

  // Repeating LISTEN is harmless, and finds a connection that has silently died.
  private async listenToOthers(): Promise<void> {
    if (this.database.url === null) return;
    try {
      this.client ??= await this.newClient(this.database.url);
      await this.client.query(`LISTEN ${CHANNEL}`);
    } catch (error) {
      void this.client?.end();
      this.client = null;
      throw error;
    }
  }

  private async newClient(url: string): Promise<pg.Client> {
    const config = { application_name: 'cowbell listener', query_timeout: STATEMENT_TIMEOUT_MS };
    const { client } = await connectTo(url, 'DATABASE_URL or COWBELL_LISTEN_URL', config);
    client.on('error', () => this.listening.request());
    client.on('notification', ({ payload = '' }) => {
      const [node, ...streamIds] = payload.split(',');
      if (node !== this.node) this.emit(streamIds);
    });
    return client;
  }
}
