import { randomId } from '../../../src/lib/client/random-id.js';
import { device } from './storage.js';

// Well within the day for which the server knows a key again.
const KEPT_MS = 3_600_000;

/** A name for the command, and its input. */
type Asked = readonly [name: string, input: unknown];

interface Unanswered {
  readonly asked: Asked;
  readonly key: string;
  readonly sentAt: number;
}

const unanswered = device.item<readonly Unanswered[]>('unanswered', []);

/**
 * Sends a request with an idempotency key, which is stored until there is an answer. So asking for the same thing after
 * a reload gets the game or the seat that the first try may have made.
 */
export async function withIdempotencyKey<Reply>(
  asked: Asked,
  send: (key: string) => Promise<Reply>,
  isAnswer: (reply: Reply) => boolean,
): Promise<Reply> {
  const recent = recentlyUnanswered();
  const known = recent.find((each) => JSON.stringify(each.asked) === JSON.stringify(asked));
  const key = known?.key ?? `key_${randomId()}`;
  unanswered.write(known ? recent : [...recent, { asked, key, sentAt: Date.now() }]);
  const reply = await send(key);
  if (isAnswer(reply)) unanswered.update((all) => all.filter((each) => each.key !== key));
  return reply;
}

/** The inputs of the requests of that name which have had no answer. */
export function unansweredInputs(name: string): unknown[] {
  return recentlyUnanswered().flatMap(({ asked }) => (asked[0] === name ? [asked[1]] : []));
}

function recentlyUnanswered(): Unanswered[] {
  return unanswered.read().filter(({ sentAt }) => Date.now() - sentAt < KEPT_MS);
}
