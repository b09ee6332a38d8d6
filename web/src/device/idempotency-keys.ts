import { randomId } from './random-id.js';
import { device } from './storage.js';

// Well within the day for which the server knows a key again.
const KEPT_MS = 3_600_000;

interface Unanswered {
  readonly request: string;
  readonly key: string;
  readonly sentAt: number;
}

const unanswered = device.item<readonly Unanswered[]>('unanswered', []);

/**
 * Sends a request with an idempotency key, which is stored until there is an answer. So asking for the same thing after
 * a reload gets the game or the seat that the first try may have made.
 */
export async function withIdempotencyKey<Reply>(
  asked: unknown,
  send: (key: string) => Promise<Reply>,
): Promise<Reply> {
  const request = JSON.stringify(asked);
  const recent = unanswered.read().filter(({ sentAt }) => Date.now() - sentAt < KEPT_MS);
  const known = recent.find((each) => each.request === request);
  const key = known?.key ?? `key_${randomId()}`;
  unanswered.write(known ? recent : [...recent, { request, key, sentAt: Date.now() }]);
  const reply = await send(key);
  unanswered.update((all) => all.filter((each) => each.key !== key));
  return reply;
}
