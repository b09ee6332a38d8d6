import { readTranscript, Unreadable, type Transcript } from '../games/domain/transcript.js';
import { Refusal } from '../refusal.js';
import type { ErrorCode } from '../schema.generated.js';
import { post, Unreachable, type PostOptions } from './http.js';

interface Reply {
  readonly data?: Record<string, unknown> | null;
  readonly errors?: readonly {
    readonly message?: string;
    readonly extensions?: { readonly code?: string };
  }[];
}

/** An error that the server returned. */
export class Rejected extends Error {
  constructor(readonly refusal: Refusal) {
    super(`The server says: ${refusal.message}`);
  }
}

/** A server's GraphQL, over HTTP. */
export class Api {
  constructor(
    readonly url: string,
    private readonly options: PostOptions = {},
  ) {}

  async ask<Data>(query: string, variables: object): Promise<Data> {
    return this.dataIn(await this.post(query, variables)) as Data;
  }

  async transcript(gameId: string): Promise<Transcript> {
    const body = await this.post('query ($gameId: ID!) { transcript(gameId: $gameId) }', { gameId });
    if (this.dataIn(body).transcript === null) throw noGame(gameId);
    try {
      return readTranscript(body);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      throw new Error(`The reply from ${this.url} is no transcript. ${error.message}`, { cause: error });
    }
  }

  private async post(query: string, variables: object): Promise<Buffer> {
    const { status, body } = await post(this.url, { query, variables }, this.options);
    // A proxy whose server is away answers so, and so does a server that is stopping.
    if (status >= 502 && status <= 504) throw new Unreachable(this.url, `HTTP ${status}`);
    return body;
  }

  private dataIn(body: Buffer): Record<string, unknown> {
    const { data, errors } = parseReply(body);
    if (errors?.[0]) {
      const { code, ...details } = errors[0].extensions ?? {};
      throw new Rejected(new Refusal(code as ErrorCode, String(errors[0].message), details));
    }
    if (!data) throw new Error(`What answers at ${this.url} is not Cowbell. Check the address.`);
    return data;
  }
}

/** Whether the server never gave its answer, so that the same request may yet get one. */
export function isTransient(error: unknown): boolean {
  if (!(error instanceof Rejected)) return error instanceof Unreachable;
  return ['UNAVAILABLE', 'INTERNAL_SERVER_ERROR'].includes(error.refusal.code);
}

export function noGame(gameId: string): Error {
  return new Error(
    `There is no game ${gameId}. Check the id, and that this is the right server or database.`,
  );
}

function parseReply(body: Buffer): Reply {
  try {
    return (JSON.parse(body.toString()) as Reply | null) ?? {};
  } catch {
    return {};
  }
}
