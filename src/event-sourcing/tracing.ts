import { context, ROOT_CONTEXT, SpanStatusCode, trace, type SpanOptions } from '@opentelemetry/api';
import { isUnavailable, Refusal } from '../refusal.js';

const tracer = trace.getTracer('cowbell');

/** Runs `work` in a span, which goes nowhere unless the operator has loaded an OpenTelemetry SDK. */
export function inSpan<Result>(
  name: string,
  options: SpanOptions,
  work: () => Promise<Result>,
  parent = context.active(),
): Promise<Result> {
  return tracer.startActiveSpan(name, options, parent, (span) => {
    if (!span.isRecording()) return work();
    return work()
      .catch((error: unknown) => {
        // Never its message, which can hold a player's name.
        span.setAttribute('error.type', outcomeOf(error));
        if (!(error instanceof Refusal) || isUnavailable(error))
          span.setStatus({ code: SpanStatusCode.ERROR });
        throw error;
      })
      .finally(() => span.end());
  });
}

/** For work that many requests share. It would otherwise be in the trace of the one that started it. */
export function detached<Result>(work: () => Result): Result {
  return context.with(ROOT_CONTEXT, work);
}

export function outcomeOf(error: unknown): string {
  return error instanceof Refusal ? error.code : 'INTERNAL_SERVER_ERROR';
}
