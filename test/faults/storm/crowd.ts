import { setTimeout } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { boundedFetch } from '../../../src/cli/http.js';
import { createClient as createLibraryClient } from '../../../src/lib/client.js';
import { ADMIN_TOKEN } from '../../kit/feed.js';
import type { Chance } from './chance.js';
import type { Account, Ledger } from './ledger.js';

// Shorter than some faults, so that a command is sent again while its first copy still waits somewhere.
const REPLY_TIMEOUT_MS = 2500;
const PAUSE_MS = 100;
const AS_OPERATOR = { authorization: `Bearer ${ADMIN_TOKEN}` };
const EVENTS =
  'subscription ($id: ID!, $after: Int!) { gameEvents(gameId: $id, afterVersion: $after) { version hash } }';

/** Clients as a careful frontend would write them: they try any node, over either transport, until it answers. */
export class Crowd {
  private readonly sockets;
  private readonly dismissal = new AbortController();
  isDismissed = false;

  constructor(
    private readonly urls: string[],
    private readonly ledger: Ledger,
  ) {
    this.sockets = urls.map((url) =>
      createClient({
        url: url.replace('http', 'ws'),
        webSocketImpl: WebSocket,
        retryAttempts: 0,
        connectionParams: AS_OPERATOR,
      }),
    );
  }

  /** The value of an operation's one field. Throws on any error but an outage. The sockets are the operator's, so a player uses HTTP. */
  async ask(chance: Chance, query, variables, playerKey?) {
    for (; !this.isDismissed; this.ledger.count.retries++) {
      const node = chance.below(this.urls.length);
      const sending =
        chance.below(3) === 0 && !playerKey
          ? this.overSocket(node, query, variables)
          : this.overHttp(node, query, variables, playerKey);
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
    const variables = () => ({ id, after: sent.at(-1)?.version ?? 0 });
    await this.follow(chance, EVENTS, variables, ({ gameEvents }) => sent.push(gameEvents)).catch(
      (error: unknown) => this.ledger.breach('missed', `${id}: ${String(error)}`),
    );
  }

  /** Subscribes again whenever it is cut off, until the subscription completes. Throws if it is refused. */
  async follow(chance: Chance, query, variables, onData) {
    for (; !this.isDismissed; this.ledger.count.resumptions++) {
      let refusal;
      try {
        for await (const { data, errors } of chance
          .pick(this.sockets)
          .iterate({ query, variables: variables() })) {
          if (errors) refusal = errors;
          else onData(data);
        }
        if (!refusal) return;
      } catch (error) {
        if (Array.isArray(error)) refusal = error;
      }
      if (refusal) throw new Error(JSON.stringify(refusal));
      await setTimeout(PAUSE_MS);
    }
  }

  /** The whole feed as the package's own client reads it, from any node. */
  libraryFeed(chance: Chance) {
    const client = createLibraryClient({
      url: () => chance.pick(this.urls),
      headers: AS_OPERATOR,
      timeoutMs: REPLY_TIMEOUT_MS,
    });
    return client.feed({ scope: 'ALL', signal: this.dismissal.signal });
  }

  async dismiss() {
    this.dismissal.abort();
    this.isDismissed = true;
    await Promise.allSettled(this.sockets.map((socket) => Promise.resolve(socket.dispose())));
  }

  private async overHttp(node, query, variables, playerKey = ADMIN_TOKEN) {
    const response = await boundedFetch(this.urls[node] ?? '', {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${playerKey}` },
      body: JSON.stringify({ query, variables }),
      signal: AbortSignal.timeout(REPLY_TIMEOUT_MS),
    });
    return JSON.parse(await response.text());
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
