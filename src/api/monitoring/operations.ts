import { Logger } from '@nestjs/common';
import { context, propagation, SpanKind, trace } from '@opentelemetry/api';
import type { OperationDefinitionNode } from 'graphql';
import { inSpan } from '../../event-sourcing/tracing.js';
import { withoutTokens } from '../without-tokens.js';
import type { Carrier } from './request-id.js';

const SLOW_MS = 1000;
const LONGEST_NAME = 100;

export interface ObservedRequest {
  readonly id: string;
  /** Set once its document has been read. */
  definition?: OperationDefinitionNode;
}

/** Runs one request's operation in a span, and logs it if it is slow. A subscription has run once it is open. */
export function observeOperation<Result>(
  request: ObservedRequest,
  carrier: Carrier,
  work: () => Promise<Result>,
): Promise<Result> {
  const [startedAt, active] = [performance.now(), context.active()];
  // An SDK that traces HTTP has read the header already, and made a span of the request.
  const parent = trace.getSpan(active) ? active : propagation.extract(active, carrier);
  const observed = async (): Promise<Result> => {
    try {
      return await work();
    } finally {
      report(request, Math.round(performance.now() - startedAt));
    }
  };
  return inSpan(
    'graphql',
    { kind: SpanKind.SERVER, attributes: { 'cowbell.request_id': request.id } },
    observed,
    parent,
  );
}

function report({ id: requestId, definition }: ObservedRequest, ms: number): void {
  const span = trace.getActiveSpan();
  if (ms <= SLOW_MS && !span?.isRecording()) return;
  const [type, operation] = [definition?.operation, definition && nameOf(definition)];
  if (ms > SLOW_MS) Logger.warn({ msg: 'An operation was slow.', requestId, type, operation, ms });
  if (type)
    span
      ?.updateName(`${type} ${operation ?? ''}`)
      .setAttributes({ 'graphql.operation.type': type, 'graphql.operation.name': operation });
}

/** One with no name goes by its fields. */
function nameOf({ name, selectionSet }: OperationDefinitionNode): string {
  const fields = selectionSet.selections.flatMap((each) => ('name' in each ? each.name.value : []));
  return withoutTokens(name?.value ?? fields.join()).slice(0, LONGEST_NAME);
}
