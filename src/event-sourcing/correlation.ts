import { AsyncLocalStorage } from 'node:async_hooks';
import { context, ROOT_CONTEXT } from '@opentelemetry/api';
import type { Correlation } from './domain/log.js';

const storage = new AsyncLocalStorage<Correlation | undefined>();

/** Of the request or the event that the running code answers. */
export function currentCorrelation(): Correlation | undefined {
  return storage.getStore();
}

/** Gives these ids to every event, log line and span that `work` leads to. */
export function correlated<Result>(correlation: Correlation | undefined, work: () => Result): Result {
  return storage.run(correlation, work);
}

/** For work that many requests share. It would otherwise keep the ids and the trace of the one that started it. */
export function detached<Result>(work: () => Result): Result {
  return context.with(ROOT_CONTEXT, () => correlated(undefined, work));
}
