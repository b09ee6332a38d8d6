import { randomUUID } from 'node:crypto';
import type { OnModuleDestroy, OnModuleInit } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import type pg from 'pg';
import { PATIENCE_MS } from '../database/transaction-settings.js';
import { Chore } from './coalescing-task.js';
import { connectTo } from '../database/connect.js';
import { Database, type Connection } from '../database/database.js';
import { EventsCommitted } from './event-store.js';

/** The games that have changed, or null if any may have. */
export type Ring = readonly string[] | null;

const CHANNEL = 'cowbell';
const POLL_MS = 2000;
// A notification costs a round trip, so a busy node gathers its news for this long after each.
const REST_MS = 20;
// A notification holds at most 8,000 bytes.
const IDS_PER_NOTIFICATION = 200;

/** Rings every node but the sender. */
export async function notify(connection: Connection, gameIds: readonly string[], sender = ''): Promise<void> {
  await connection.query('SELECT pg_notify($1, $2)', [CHANNEL, [sender, ...gameIds].join()]);
}

/**
 * Says "look again" after a commit: this node's through the EventBus, another's through NOTIFY, and every
 * few seconds in case both failed. It carries no data, so a lost ring costs time and nothing else.
 */
@EventsHandler(EventsCommitted)
export class Doorbell implements IEventHandler<EventsCommitted>, OnModuleInit, OnModuleDestroy {
  private readonly node = randomUUID();
  private readonly listeners: ((ring: Ring) => void)[] = [];
  private readonly untold = new Set<string>();
  private readonly telling = new Chore('Notifying other nodes', () => this.tellOthers(), REST_MS);
  private readonly listening = new Chore('Listening to other nodes', () => this.listenToOthers());
  private client: pg.Client | null = null;
  private poll: NodeJS.Timeout | undefined;

  constructor(private readonly database: Database) {}

  onRing(listener: (ring: Ring) => void): void {
    this.listeners.push(listener);
  }

  ring(ring: Ring): void {
    for (const listener of this.listeners) listener(ring);
  }

  handle({ gameIds }: EventsCommitted): void {
    this.ring(gameIds);
    if (this.database.url === null) return;
    for (const gameId of gameIds) this.untold.add(gameId);
    this.telling.request();
  }

  onModuleInit(): void {
    this.listening.request();
    this.poll = setInterval(() => {
      this.listening.request();
      this.ring(null);
    }, POLL_MS);
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.poll);
    await Promise.all([this.telling.stop(), this.listening.stop()]);
    // What was gathered during the last rest. If this fails, the others find it at their next look.
    await this.tellOthers().catch(() => undefined);
    void this.client?.end();
  }

  // After the commit, not in it: transactions that notify commit one at a time, across the whole cluster.
  private async tellOthers(): Promise<void> {
    const gameIds = [...this.untold];
    this.untold.clear();
    while (gameIds.length > 0)
      await notify(this.database, gameIds.splice(0, IDS_PER_NOTIFICATION), this.node);
  }

  // LISTEN can be said again, and doing so finds a connection that has silently died.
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
    const config = { application_name: 'cowbell doorbell', query_timeout: PATIENCE_MS };
    const { client } = await connectTo(url, 'DATABASE_URL or COWBELL_LISTEN_URL', config);
    client.on('error', () => this.listening.request());
    client.on('notification', ({ payload = '' }) => {
      const [node, ...gameIds] = payload.split(',');
      if (node !== this.node) this.ring(gameIds);
    });
    return client;
  }
}
