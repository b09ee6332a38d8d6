import { isRefusal, type RefusalError, type UnreachableError } from './errors.js';

const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 2000;
// A timer that is set for more than 24 days fires at once.
const LONGEST_RATE_LIMIT_MS = 86_400_000;

/** A try that got no answer, or was told to wait. */
export interface Failure {
  readonly error: RefusalError | UnreachableError;
  /** How many have failed in a row, with this one. */
  readonly tries: number;
  /** Since the first of them began, or since the last wait for a rate limit. */
  readonly elapsedMs: number;
  /** The pause before the next. */
  readonly waitMs: number;
  /** Whether the server has ever answered this client. */
  readonly hasAnswered: boolean;
}

/** Is told of each failure. False gives up, and the error is thrown. */
export type ShouldRetry = (failure: Failure) => boolean;

/** Paces the tries of one request or subscription. */
export class Backoff {
  private tries = 0;
  private since = performance.now();

  constructor(
    private readonly shouldRetry: ShouldRetry,
    private readonly signal: AbortSignal | undefined,
  ) {}

  reset(): void {
    this.tries = 0;
    this.since = performance.now();
  }

  /** Waits until it is time for the next try, or throws the error. */
  async after(error: Failure['error'], hasAnswered: boolean): Promise<void> {
    const askedMs = askedWaitMs(error);
    // The jitter keeps a restarted server from being met by all of its clients at once.
    const backoffMs =
      Math.min(FIRST_WAIT_MS * 2 ** this.tries++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
    const waitMs = askedMs ?? backoffMs;
    const elapsedMs = performance.now() - this.since;
    if (!this.shouldRetry({ error, tries: this.tries, elapsedMs, waitMs, hasAnswered })) throw error;
    await sleep(waitMs, this.signal);
    if (isRefusal(error, 'RATE_LIMITED')) this.since = performance.now();
  }
}

/** Ends early if the signal is aborted. */
export function sleep(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', wake);
  });
}

function askedWaitMs(error: Failure['error']): number | undefined {
  const { retryAfterMs } = 'details' in error ? error.details : error;
  if (typeof retryAfterMs !== 'number') return isRefusal(error, 'RATE_LIMITED') ? LONGEST_WAIT_MS : undefined;
  return Math.min(Math.max(retryAfterMs, FIRST_WAIT_MS), LONGEST_RATE_LIMIT_MS);
}
