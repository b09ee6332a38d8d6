import { printable } from '../games/domain/printable.js';
import { createClient, type Failure } from '../lib/client.js';
import { unlessMistyped } from '../lib/client/connection.js';
import { FeedSource } from './feed-source.js';
import { boundedFetch, REPLY_TIMEOUT_MS } from './http.js';
import { asciiJson, describeError } from './output.js';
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

/** Writes a line of JSON for each entry of the feed, as fast as standard output takes them. */
export async function feed(options: FeedOptions): Promise<void> {
  await expectSite(options);
  const source = new FeedSource(options);
  let isTroubled = false;
  const shouldRetry = (failure: Failure): boolean => {
    const { error, tries, elapsedMs, hasAnswered } = failure;
    const limit = options.follow ? Infinity : hasAnswered ? RETRY_MS : FIRST_CONTACT_MS;
    if (elapsedMs > limit || !unlessMistyped(failure)) return false;
    // One failure is no news: a server may close an idle connection just as it is used.
    if (tries === 2 && limit > FIRST_CONTACT_MS) {
      console.error(printable(`${describeError(error)} Trying again…`));
      isTroubled = true;
    }
    return true;
  };
  const client = createClient({
    url: async () => (await source.locate()).url,
    headers: async (): Promise<Record<string, string>> => {
      const token = options.all && (await source.locate()).token;
      return token ? { authorization: `Bearer ${token}` } : {};
    },
    fetch: boundedFetch,
    timeoutMs: REPLY_TIMEOUT_MS,
    shouldRetry,
  });

  let { after } = options;
  const copy = async (follow: boolean): Promise<boolean> => {
    for await (const entry of client.feed({ scope: options.all ? 'ALL' : 'LISTED', after, follow })) {
      if (isTroubled) console.error('The feed goes on.');
      [isTroubled, after] = [false, entry.cursor];
      if (!(await write(asciiJson(entry, 0)))) return false;
    }
    return true;
  };
  try {
    if (!(await copy(false)) || !options.follow) return;
    // No server could start on a data folder that this process kept.
    if (!options.databaseUrl) await source.close();
    await copy(true);
  } finally {
    await source.close();
  }
}

/** False once the reader has left, as `head` does. */
function write(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}
