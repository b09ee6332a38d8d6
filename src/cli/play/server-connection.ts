import { createClient, type CallOptions, type CowbellClient, type Failure } from '../../lib/client.js';
import { isRefusal } from '../../lib/client/errors.js';
import { boundedFetch } from '../http.js';
import { ServerLocator } from '../server-locator.js';
import type { PlayOptions } from './options.js';
import { styled, type PlayerIO } from './player-io.js';

// A server that has never answered is more likely mistyped than away.
const FIRST_CONTACT_MS = 2000;
const RETRY_SECONDS_IN_A_PIPE = 60;
const NOTICED_MS = 1000;

type Call<Answer> = (client: CowbellClient, options: CallOptions) => Promise<Answer>;

/** The client, for a person who waits on it: they are told why, and can leave meanwhile. */
export class ServerConnection {
  readonly client: CowbellClient;
  playerKey: string | null = null;
  private readonly locator: ServerLocator;
  private readonly retryMs: number;

  constructor(
    private readonly io: PlayerIO,
    options: PlayOptions,
  ) {
    this.locator = new ServerLocator(options);
    this.client = createClient({
      url: () => this.locator.url(),
      playerKey: () => this.playerKey,
      fetch: boundedFetch,
    });
    // Giving up loses the game's token, and at a terminal there is Ctrl-C.
    this.retryMs = 1000 * (options.retrySeconds ?? (io.isTerminal ? Infinity : RETRY_SECONDS_IN_A_PIPE));
  }

  /** Finds the server or starts one, so that trouble shows before anything has been typed. */
  async open(): Promise<void> {
    this.io.busy('Opening the games…');
    await this.io.whilePresent(() => this.locator.url());
    await this.send((client, options) => client.serverVersion(options), FIRST_CONTACT_MS);
  }

  async ask<Answer>(call: Call<Answer>): Promise<Answer> {
    const stall = (): void => this.io.stall('Waiting for the server…');
    const slow = setTimeout(stall, NOTICED_MS);
    let told = false;
    const onTrouble = (): void => {
      if (!told) this.io.say(styled('yellow', 'The connection is lost. Trying again…'));
      told = true;
      stall();
    };
    return this.send(call, this.retryMs, onTrouble).finally(() => clearTimeout(slow));
  }

  close(): Promise<void> {
    return this.locator.close();
  }

  private async send<Answer>(call: Call<Answer>, forMs: number, onTrouble?: () => void): Promise<Answer> {
    const shouldRetry = ({ error, tries, elapsedMs, waitMs }: Failure): boolean => {
      if (isRefusal(error, 'RATE_LIMITED')) {
        const seconds = Math.ceil(waitMs / 1000);
        this.io.say(styled('yellow', `The server asks this address to slow down. Waiting ${seconds} s…`));
        return true;
      }
      // One failure is no news: a server may close an idle connection just as it is used.
      if (tries > 1 && elapsedMs < forMs) onTrouble?.();
      return elapsedMs < forMs;
    };
    try {
      return await this.io.whilePresent((signal) => call(this.client, { signal, shouldRetry }));
    } catch (error) {
      throw this.locator.explain(error);
    }
  }
}
