import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Refusal } from '../../refusal.js';
import { Api, isTransient, Rejected } from '../api.js';
import { ServerLocator } from '../server-locator.js';
import { PingDocument, type TypedDocumentString } from './operations.generated.js';
import type { PlayOptions } from './options.js';
import { styled, type PlayerIO } from './player-io.js';

// Twice what a server gives its database.
const REPLY_TIMEOUT_MS = 10_000;
// A server that has never answered is more likely mistyped than away.
const FIRST_CONTACT_MS = 2000;
const RETRY_SECONDS_IN_A_PIPE = 60;
const LONGEST_BACK_OFF_MS = 1000;
const LONGEST_PAUSE_SECONDS = 60;
const NOTICED_MS = 1000;

/** Sends requests to the server. After a lost connection it sends the very same request again. */
export class RetryingClient {
  private readonly locator: ServerLocator;
  private readonly retryMs: number;

  constructor(
    private readonly io: PlayerIO,
    options: PlayOptions,
  ) {
    this.locator = new ServerLocator(options);
    // Giving up loses the game's token, and at a terminal there is Ctrl-C.
    this.retryMs = 1000 * (options.retrySeconds ?? (io.isTerminal ? Infinity : RETRY_SECONDS_IN_A_PIPE));
  }

  /** Finds the server or starts one, so that trouble shows before anything has been typed. */
  async open(): Promise<void> {
    this.io.busy('Opening the games…');
    await this.sendWithRetries(PingDocument.toString(), {}, FIRST_CONTACT_MS);
  }

  async ask<Data, Variables extends object>(
    document: TypedDocumentString<Data, Variables>,
    variables: Variables,
  ): Promise<Data> {
    const stall = (): void => this.io.stall('Waiting for the server…');
    const slow = setTimeout(stall, NOTICED_MS);
    let told = false;
    const onTrouble = (): void => {
      if (!told) this.io.say(styled('yellow', 'The connection is lost. Trying again…'));
      told = true;
      stall();
    };
    try {
      return await this.sendWithRetries<Data>(document.toString(), variables, this.retryMs, onTrouble);
    } finally {
      clearTimeout(slow);
    }
  }

  /** Creates a game, once however often it is sent. */
  async create<Reply, Input extends { readonly idempotencyKey?: string | null }>(
    document: TypedDocumentString<{ readonly reply: Reply }, { input: Input }>,
    input: NoInfer<Input>,
  ): Promise<Reply> {
    return (await this.ask(document, { input: { ...input, idempotencyKey: randomUUID() } })).reply;
  }

  close(): Promise<void> {
    return this.locator.close();
  }

  private async sendWithRetries<Data>(
    query: string,
    variables: object,
    forMs: number,
    onTrouble?: () => void,
  ): Promise<Data> {
    let giveUpAt: number | undefined;
    for (let tries = 0; ; tries++) {
      const url = await this.io.whilePresent(() => this.locator.url());
      giveUpAt ??= performance.now() + forMs;
      try {
        return await this.io.whilePresent(() =>
          new Api(url, { timeoutMs: REPLY_TIMEOUT_MS }).ask<Data>(query, variables),
        );
      } catch (error) {
        if (error instanceof Rejected && error.refusal.code === 'RATE_LIMITED') {
          await this.waitOutRateLimit(error.refusal);
          giveUpAt = undefined;
          continue;
        }
        if (!isTransient(error)) throw error;
        if (performance.now() >= giveUpAt) throw this.locator.explain(error);
        // One failure is no news: a server may close an idle connection just as it is used.
        if (tries > 0) onTrouble?.();
        await this.io.whilePresent(() => sleep(Math.min(50 * 2 ** tries, LONGEST_BACK_OFF_MS)));
      }
    }
  }

  private async waitOutRateLimit({ details }: Refusal): Promise<void> {
    const asked = Number((details as { retryAfterMs?: unknown }).retryAfterMs) || 0;
    const seconds = Math.min(Math.max(Math.ceil(asked / 1000), 1), LONGEST_PAUSE_SECONDS);
    this.io.say(styled('yellow', `The server asks this address to slow down. Waiting ${seconds} s…`));
    await this.io.whilePresent(() => sleep(1000 * seconds));
  }
}
