import { createClient, type Client, type ClientOptions } from 'graphql-ws/client';
import type { Operation } from './document.js';
import { refusalIn, RefusalError, UnreachableError, type Reply } from './errors.js';

/** How often a socket is pinged, and how long it has to connect or to answer. */
export const PING_MS = 5000;

const CLOSING = 2;
const TOO_LARGE = 1009;
/** graphql-ws's close codes for a bad message, a refused client and a wrong protocol. Another try would fare no better. */
const REFUSED = [4400, 4401, 4403, 4406];

export type SocketOptions = Pick<ClientOptions, 'webSocketImpl' | 'lazyCloseTimeout'>;

export interface Target {
  readonly url: string;
  readonly headers: Record<string, string>;
}

interface WebSocketState {
  readonly readyState: number;
}

interface IterateOptions {
  readonly signal?: AbortSignal | undefined;
  /** It unsubscribes when so many results wait to be read, and ends after them. */
  readonly mostUnread?: number;
}

/** The one WebSocket that a client's subscriptions share. It is open only while they need it. */
export class Socket {
  readonly connectListeners: Set<() => void> = new Set();
  private target: Target = { url: '', headers: {} };
  private client: Promise<Client> | undefined;
  private latest: WebSocketState | undefined;
  private readonly operations = new Set<Operation>();

  constructor(private readonly options: SocketOptions = {}) {}

  /** One try at a subscription. It throws if it is refused or cut off, after the results that came before. */
  async *iterate(target: Target, operation: Operation, options: IterateOptions): AsyncGenerator {
    const { signal, mostUnread = Infinity } = options;
    this.target = target;
    const client = await (this.client ??= this.create());
    const unread: unknown[] = [];
    let ending: { readonly error: Error | null } | undefined;
    let wake = (): void => undefined;
    const end = (error: Error | null = null): void => {
      ending ??= { error };
      // Not at once: if the server's `complete` is next in this turn, graphql-ws would count two ends, and never hang up.
      queueMicrotask(unsubscribe);
      wake();
    };
    const cutOff = (cause: unknown): Error =>
      this.refusalOf(operation, cause) ?? new UnreachableError(target.url, 'its WebSocket closed', { cause });
    this.operations.add(operation);
    // After a normal closure, as by a proxy, graphql-ws would subscribe again at once, with the first variables.
    // That is right only for a subscription that began as an idle socket was closing, and so has not been sent.
    let isUnsent = this.latest?.readyState === CLOSING;
    const stopListening = client.on('closed', (event) => {
      if (!isUnsent) end(cutOff(event));
      isUnsent = false;
    });
    const unsubscribe = client.subscribe(operation, {
      next: (reply) => {
        const refusal = refusalIn(reply);
        if (refusal) end(refusal);
        else if (!ending && unread.push(reply.data) >= mostUnread) end();
        wake();
      },
      error: (errors) => end(refusalIn({ errors } as Reply) ?? cutOff(errors)),
      complete: end,
    });

    const abort = (): void => end();
    signal?.addEventListener('abort', abort);
    try {
      while (!signal?.aborted) {
        if (unread.length > 0) yield unread.shift();
        else if (ending?.error) throw ending.error;
        else if (ending) return;
        else await new Promise<void>((resolve) => (wake = resolve));
      }
    } finally {
      signal?.removeEventListener('abort', abort);
      this.operations.delete(operation);
      stopListening();
      unsubscribe();
    }
  }

  /** Drops the connection, as if the network had. */
  async terminate(): Promise<void> {
    (await this.client)?.terminate();
  }

  /** A socket that is closed for a large message does not say whose that was, so the largest fails and the rest resume. */
  private refusalOf(operation: Operation, closing: unknown): RefusalError | null {
    const { code = 0 } = (closing ?? {}) as { code?: number };
    if (REFUSED.includes(code))
      return new RefusalError('BAD_REQUEST', `The server refused the WebSocket, with code ${code}.`);
    const sizeOf = (each: Operation): number => new Blob([JSON.stringify(each)]).size;
    if (code !== TOO_LARGE || [...this.operations].some((other) => sizeOf(other) > sizeOf(operation)))
      return null;
    return new RefusalError('LIMIT_EXCEEDED', 'The subscription is too large for the server. Send less.');
  }

  private async create(): Promise<Client> {
    // A socket that died while a phone slept looks open, and one to a frozen server never opens.
    let answerDue: ReturnType<typeof setTimeout> | undefined;
    const answered = (): void => {
      clearTimeout(answerDue);
      answerDue = undefined;
    };
    const expectAnswer = (): void => {
      answered();
      answerDue = setTimeout(() => client.terminate(), PING_MS);
    };
    const gone = (): void => {
      answered();
      this.latest = undefined;
    };
    const client: Client = createClient({
      ...this.options,
      webSocketImpl: this.options.webSocketImpl ?? (await nativeWebSocket()),
      url: () => this.target.url.replace(/^http/, 'ws'),
      connectionParams: () => ({
        authorization: new Headers(this.target.headers).get('authorization') ?? undefined,
      }),
      // Its own retry would subscribe again with the first variables, and not from the last result.
      retryAttempts: 0,
      keepAlive: PING_MS,
      on: {
        connecting: expectAnswer,
        ping: (received) => {
          if (!received) expectAnswer();
        },
        // A pong can wait behind many results on a slow network.
        message: () => {
          if (answerDue !== undefined) expectAnswer();
        },
        pong: answered,
        closed: gone,
        error: gone,
        connected: (socket) => {
          this.latest = socket as WebSocketState;
          answered();
          for (const listener of this.connectListeners) listener();
        },
      },
    });
    return client;
  }
}

/** Node 20 has none. A browser's bundle gets only an empty stand-in for `ws`. */
async function nativeWebSocket(): Promise<unknown> {
  if ('WebSocket' in globalThis) return undefined;
  const { WebSocket } = await import('ws');
  return class extends WebSocket {
    constructor(url: string, protocol: string) {
      super(url, protocol);
      // graphql-ws stops listening to a socket that it terminates, and an error with no listener ends the process.
      this.on('error', () => undefined);
    }
  };
}
