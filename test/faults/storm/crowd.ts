import { setTimeout } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { post } from '../../../src/cli/http.js';
import type { Chance } from './chance.js';
import type { Account, Ledger } from './ledger.js';

// Shorter than some faults, so that a command is sent again while its first copy still waits somewhere.
const REPLY_TIMEOUT_MS = 2500;
const PAUSE_MS = 100;
const FEED =
  'subscription ($id: ID!, $after: Int!) { gameEvents(gameId: $id, afterVersion: $after) { version hash } }';

/** Clients as a careful frontend would write them: they try any node, over either transport, until it answers. */
export class Crowd {
  private readonly sockets;
  private dismissed = false;

  constructor(
    private readonly urls: string[],
    private readonly ledger: Ledger,
  ) {
    this.sockets = urls.map((url) =>
      createClient({ url: url.replace('http', 'ws'), webSocketImpl: WebSocket, retryAttempts: 0 }),
    );
  }

  /** The value of an operation's one field. Throws on any error but an outage. */
  async ask(chance: Chance, query, variables) {
    for (; !this.dismissed; this.ledger.count.retries++) {
      const node = chance.below(this.urls.length);
      const sending =
        chance.below(3) === 0
          ? this.overSocket(node, query, variables)
          : this.overHttp(node, query, variables);
      const { data, errors } = await sending.catch(() => ({}));
      if (errors && errors[0].extensions.code !== 'UNAVAILABLE') throw new Error(JSON.stringify(errors[0]));
      if (data && !errors) return data[Object.keys(data)[0] ?? ''];
      await setTimeout(PAUSE_MS);
    }
    throw new Error('It was never answered.');
  }

  /** Follows a game to its end, resuming on any node from the last version that it was sent. */
  async watch(chance: Chance, { gameId: id, seen }: Account) {
    const sent: Account['seen'][number] = [];
    seen.push(sent);
    for (; !this.dismissed; this.ledger.count.resumptions++) {
      const variables = { id, after: sent.at(-1)?.version ?? 0 };
      try {
        for await (const { data, errors } of chance.pick(this.sockets).iterate({ query: FEED, variables })) {
          if (errors) this.ledger.breach('missed', `${id}: ${JSON.stringify(errors)}`);
          else sent.push(data.gameEvents);
        }
        return;
      } catch (error) {
        if (Array.isArray(error)) {
          this.ledger.breach('missed', `${id}: ${JSON.stringify(error)}`);
          return;
        }
        await setTimeout(PAUSE_MS);
      }
    }
  }

  async dismiss() {
    this.dismissed = true;
    await Promise.allSettled(this.sockets.map((socket) => Promise.resolve(socket.dispose())));
  }

  private async overHttp(node, query, variables) {
    const { body } = await post(this.urls[node] ?? '', { query, variables }, { timeoutMs: REPLY_TIMEOUT_MS });
    return JSON.parse(body.toString());
  }

  private overSocket(node, query, variables) {
    return new Promise((resolve, reject) => {
      const giveUp = globalThis.setTimeout(reject, REPLY_TIMEOUT_MS);
      this.sockets[node].subscribe(
        { query, variables },
        {
          next: resolve,
          error: (errors) => resolve(Array.isArray(errors) ? { errors } : {}),
          complete: () => clearTimeout(giveUp),
        },
      );
    });
  }
}
