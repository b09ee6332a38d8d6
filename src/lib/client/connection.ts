import type { Jwks } from '../../receipts/domain/public-key.js';
import { operationOf, type Document } from './document.js';
import {
  isRefusal,
  isTransient,
  NotCowbellError,
  RefusalError,
  refusalIn,
  UnreachableError,
  type Reply,
} from './errors.js';
import { endpointOf, exchange, jwksUrlOf, type Fetch, type HttpRequest } from './http.js';
import { Backoff, type ShouldRetry } from './retry.js';
import { PING_MS, Socket, type SocketOptions, type Target } from './socket.js';

const TIMEOUT_MS = 10_000;

/** A value, or a function that is asked for it before each try. */
type Current<Value> = Value | (() => Value | Promise<Value>);

export interface ClientOptions {
  /** The site's address, or that of its /graphql. */
  readonly url: Current<string>;
  /** For each request. An `authorization` goes to the WebSocket too. */
  readonly headers?: Current<Record<string, string>>;
  /** Signs each query and command in as this player. No subscription needs it. */
  readonly playerKey?: Current<string | null | undefined>;
  /** How long one try waits for its reply: 10 s if not given, which is twice what a server gives its database. */
  readonly timeoutMs?: number;
  /** Without it, the client gives up only if the first thing that answers is not Cowbell. */
  readonly shouldRetry?: ShouldRetry;
  readonly fetch?: Fetch;
  readonly socket?: SocketOptions;
}

export interface CallOptions {
  /** Ends an iterator, or rejects a request with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** In place of the client's. */
  readonly shouldRetry?: ShouldRetry | undefined;
  /** In place of the client's. Null is not to sign in. */
  readonly playerKey?: string | null | undefined;
}

export interface RequestOptions extends CallOptions {
  /**
   * Whether it may be sent again when it may have arrived already. If not given, that is so of a query, and of a
   * mutation whose `input` variable has a `commandId` or an `idempotencyKey`.
   */
  readonly idempotent?: boolean;
}

export const unlessMistyped: ShouldRetry = ({ error, hasAnswered }) =>
  hasAnswered || !(error instanceof NotCowbellError);

/** Sends any document to a server until it is answered: queries and mutations by HTTP, subscriptions by WebSocket. */
export class Connection {
  protected readonly socket: Socket;
  private hasAnswered = false;

  constructor(private readonly options: ClientOptions) {
    // A mistyped address is told where it was given.
    if (typeof options.url === 'string') endpointOf(options.url);
    this.socket = new Socket(options.socket);
    this.onConnect(() => (this.hasAnswered = true));
  }

  /** The `data` of a query or a mutation. */
  async request<Data = unknown, Variables extends object = object>(
    document: Document<Data, Variables>,
    variables?: NoInfer<Variables>,
    options: RequestOptions = {},
  ): Promise<Data> {
    const { operation, isMutation } = operationOf(document, variables);
    const { commandId, idempotencyKey } = (operation.variables.input ?? {}) as Record<string, unknown>;
    const { idempotent = !isMutation || Boolean(commandId ?? idempotencyKey) } = options;
    const body = JSON.stringify(operation);
    return this.untilAnswered(options, idempotent, async ({ url, headers }) => {
      const request = {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(await this.signedIn(headers, options)) },
        body,
      } as const;
      return this.read(url, request, options, (reply: Reply) => reply.data as Data | undefined);
    });
  }

  /** The site's public keys. */
  keys(options: CallOptions = {}): Promise<Jwks> {
    return this.untilAnswered(options, true, ({ url, headers }) =>
      this.read(jwksUrlOf(url), { method: 'GET', headers }, options, (reply: Reply & Partial<Jwks>) =>
        Array.isArray(reply.keys) ? (reply as Jwks) : undefined,
      ),
    );
  }

  /**
   * The `data` of each result of a subscription, through any outage, until the server completes it. If `variables` is
   * a function, it is asked again at each try, so that it can say where to resume.
   */
  async *subscribe<Data = unknown, Variables extends object = object>(
    document: Document<Data, Variables>,
    variables?: NoInfer<Variables> | (() => NoInfer<Variables>),
    options: CallOptions = {},
  ): AsyncGenerator<Data, void> {
    const backoff = this.backoff(options);
    while (!options.signal?.aborted) {
      const openedAt = performance.now();
      let hasDelivered = false;
      try {
        const { operation } = operationOf(
          document,
          typeof variables === 'function' ? variables() : variables,
        );
        for await (const data of this.socket.iterate(await this.target(), operation, options)) {
          hasDelivered = true;
          yield data as Data;
        }
        return;
      } catch (error) {
        // After a result, LIMIT_EXCEEDED means that this reader fell behind, so it can resume.
        if (!isTransient(error) && !(hasDelivered && isRefusal(error, 'LIMIT_EXCEEDED'))) throw error;
        if (hasDelivered || performance.now() - openedAt > 2 * PING_MS) backoff.reset();
        const failure = this.hasAnswered ? error : ((await this.probe(options)) ?? error);
        if (!options.signal?.aborted) await backoff.after(failure, this.hasAnswered);
      }
    }
  }

  /** Calls back whenever the WebSocket has opened, until the function that it returns is called. */
  onConnect(listener: () => void): () => void {
    this.socket.connectListeners.add(listener);
    return () => this.socket.connectListeners.delete(listener);
  }

  /** Drops the WebSocket, as when the network has changed. Its subscriptions resume on a new one. */
  reconnect(): Promise<void> {
    return this.socket.terminate();
  }

  protected async target(): Promise<Target> {
    const { url, headers = {} } = this.options;
    return {
      url: endpointOf(await (typeof url === 'function' ? url() : url)),
      headers: await (typeof headers === 'function' ? headers() : headers),
    };
  }

  private async signedIn(headers: Target['headers'], call: CallOptions): Promise<Target['headers']> {
    const { playerKey = this.options.playerKey } = call;
    const key = await (typeof playerKey === 'function' ? playerKey() : playerKey);
    // The server would take it for a proxy's credential, and the player for a guest.
    if (key && !/^\W*player_/i.test(key))
      throw new RefusalError('UNAUTHENTICATED', 'A playerKey starts with player_. Check that it is whole.');
    const isReplaced = ([name, value]: [string, string]): boolean =>
      name.toLowerCase() === 'authorization' && (!!key || (playerKey === null && /player_/i.test(value)));
    const others = Object.fromEntries(Object.entries(headers).filter((header) => !isReplaced(header)));
    return key ? { ...others, authorization: `Bearer ${key.trim()}` } : others;
  }

  /** A WebSocket does not say why it could not open, and a request does. */
  private async probe({ signal }: CallOptions): Promise<UnreachableError | null> {
    return this.request('{ __typename }', {}, { signal, shouldRetry: () => false }).then(
      () => null,
      (error: unknown) => (error instanceof UnreachableError ? error : null),
    );
  }

  private backoff({ shouldRetry, signal }: CallOptions): Backoff {
    return new Backoff(shouldRetry ?? this.options.shouldRetry ?? unlessMistyped, signal);
  }

  private async untilAnswered<Answer>(
    options: CallOptions,
    idempotent: boolean,
    ask: (target: Target) => Promise<Answer>,
  ): Promise<Answer> {
    const backoff = this.backoff(options);
    for (;;) {
      options.signal?.throwIfAborted();
      try {
        return await ask(await this.target());
      } catch (error) {
        // Only a rate limit says for certain that nothing was stored.
        if (!isTransient(error) || !(idempotent || isRefusal(error, 'RATE_LIMITED'))) throw error;
        await backoff.after(error, this.hasAnswered);
      }
    }
  }

  private async read<Answer>(
    url: string,
    request: HttpRequest,
    { signal }: CallOptions,
    answerIn: (reply: Reply) => Answer | undefined,
  ): Promise<Answer> {
    const { fetch = globalThis.fetch, timeoutMs = TIMEOUT_MS } = this.options;
    const { status, json, retryAfterMs } = await exchange(fetch, url, request, { timeoutMs, signal });
    // A proxy whose server is away answers so, and so does a server that is stopping.
    const isAway = status >= 500 || status === 429;
    const [refusal, answer] = [refusalIn(json ?? {}), answerIn(json ?? {})];
    // Such an error is a proxy's, or is about the address and not the request.
    const isRefused = refusal !== null && !(refusal.code === 'BAD_REQUEST' && (isAway || status === 404));
    this.hasAnswered ||= isRefused || Boolean(answer);
    if (isRefused) throw refusal;
    if (answer) return answer;
    throw isAway
      ? new UnreachableError(url, `HTTP ${status}`, { retryAfterMs })
      : new NotCowbellError(url, status);
  }
}
