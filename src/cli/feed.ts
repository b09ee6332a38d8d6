import { setTimeout } from 'node:timers/promises';
import { messageOf } from '../database/errors.js';
import { isTransient, Rejected } from './api.js';
import { FeedSource } from './feed-source.js';
import { asciiJson, printable } from './printable.js';
import type { ServerTarget } from './server-locator.js';
import { expectSite } from './stored-games.js';

export interface FeedOptions extends ServerTarget {
  readonly after?: string;
  readonly follow?: boolean;
  readonly all?: boolean;
}

// A server that has never answered is more likely mistyped than away.
const FIRST_CONTACT_MS = 2000;
const RETRY_MS = 60_000;
const PAUSE_MS = 500;

/** Writes a line of JSON for each entry of the feed, as fast as standard output takes them. */
export async function feed(options: FeedOptions): Promise<void> {
  await expectSite(options);
  const source = new FeedSource(options, options.all ? 'ALL' : 'LISTED');
  const retry = new Retry(options.follow ?? false);
  let { after } = options;
  try {
    for (let hasNextPage = true; hasNextPage || options.follow;) {
      // A socket that fails is no error: the next page is asked for all the same, and says what is wrong.
      if (!hasNextPage && !(await source.waitForNews(after ?? '').catch(() => false)))
        await setTimeout(PAUSE_MS);
      const page = await retry.untilAnswered(() => source.read(after));
      if (!(await write(page.entries.map((entry) => asciiJson(entry, 0)).join('')))) break;
      ({ endCursor: after, hasNextPage } = page);
    }
  } finally {
    await source.close();
  }
}

/** False once the reader has left, as `head` does. */
function write(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}

class Retry {
  private hasAnswered = false;

  constructor(private readonly isForEver: boolean) {}

  async untilAnswered<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
    const since = performance.now();
    for (let tries = 0; ; tries++) {
      try {
        const answer = await ask();
        if (tries > 1) console.error('The feed goes on.');
        this.hasAnswered = true;
        return answer;
      } catch (error) {
        this.hasAnswered ||= error instanceof Rejected;
        const limit = this.isForEver ? Infinity : this.hasAnswered ? RETRY_MS : FIRST_CONTACT_MS;
        const isLimited = error instanceof Rejected && error.refusal.code === 'RATE_LIMITED';
        if (!(isTransient(error) || isLimited) || performance.now() - since > limit) throw error;
        // One failure is no news: a server may close an idle connection just as it is used.
        if (tries === 1 && limit > FIRST_CONTACT_MS)
          console.error(printable(`${messageOf(error)} Trying again…`));
        await setTimeout(tries === 0 ? 0 : PAUSE_MS);
      }
    }
  }
}
