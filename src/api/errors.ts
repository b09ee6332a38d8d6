import { Logger } from '@nestjs/common';
import { SpanStatusCode, trace } from '@opentelemetry/api';
import { GraphQLError, type ExecutionResult, type GraphQLFormattedError } from 'graphql';
import { messageOf } from '../database/errors.js';
import { Refusal, refuse, ServerFault } from '../refusal.js';
import { exceeded, PER_REQUEST } from './limits/limits.js';
import { withoutTokens } from './without-tokens.js';

const BAD_VARIABLE = /^Variable "(\$\w+)" got invalid value /;
const ECHOED_VALUE = /(cannot represent[^:]*|Expected value of type "[^"]*")(?::|, found) .*$/s;
const TOO_MANY_TOKENS = /^Syntax Error: Document contains more tha[nt] \d+ tokens/;
const NO_OPERATION = "operationName must name one of the document's operations, if it has several.";
const OVERFLOW = 'Maximum call stack size exceeded';

/** Every error that a client sees, over HTTP or WebSocket, is shaped here. */
export function formatError(
  formatted: GraphQLFormattedError,
  error: unknown,
  requestId?: string,
): GraphQLFormattedError {
  return withRequestId(explained(formatted, error, requestId), requestId);
}

export function withRequestId(
  { extensions, ...error }: GraphQLFormattedError,
  requestId: string | undefined,
): GraphQLFormattedError {
  return { ...error, extensions: { ...extensions, requestId } };
}

function explained(
  formatted: GraphQLFormattedError,
  error: unknown,
  requestId: string | undefined,
): GraphQLFormattedError {
  const { locations, path } = formatted;
  const cause = causeOf(error);
  if (cause instanceof Refusal)
    return { message: cause.message, locations, path, extensions: { code: cause.code, ...cause.details } };
  if (!(cause instanceof GraphQLError)) return { ...internalError(cause, requestId), locations, path };

  // What is left is GraphQL's own message about a bad request, which tends to quote the request, secrets and all.
  const variable = BAD_VARIABLE.exec(formatted.message)?.[1];
  const message = variable
    ? `Variable "${variable}" is invalid${placeIn(formatted.message, cause)}: ${cause.message}`
    : formatted.message;
  const code = formatted.extensions?.code;
  if (code === 'OPERATION_RESOLUTION_FAILURE') return { message: NO_OPERATION, extensions: { code } };
  return {
    message: withoutTokens(message.replace(ECHOED_VALUE, '$1.')),
    locations,
    path,
    extensions: { code: code === undefined || code === 'INTERNAL_SERVER_ERROR' ? 'BAD_USER_INPUT' : code },
  };
}

export function formatThrown(thrown: unknown, requestId: string): GraphQLFormattedError {
  const error =
    thrown instanceof GraphQLError
      ? thrown
      : new GraphQLError(messageOf(thrown), { originalError: thrown as Error });
  return formatError(error.toJSON(), error, requestId);
}

/** A result as a socket's client gets it. */
export function resultText({ data, errors }: ExecutionResult, requestId: string): string {
  return JSON.stringify({ data, errors: errors?.map((error) => formatThrown(error, requestId)) });
}

export function coded(error: GraphQLError, code: string): GraphQLError {
  error.extensions.code = code;
  return error;
}

/** The error behind a GraphQL error. The parser's own limits are reported like the others. */
function causeOf(error: unknown): unknown {
  if (!(error instanceof GraphQLError)) return error;
  if (TOO_MANY_TOKENS.test(error.message))
    return exceeded('A document', PER_REQUEST.tokens, 'tokens', 'Ask for less.');
  if (error.message === OVERFLOW && !error.path)
    return refuse('LIMIT_EXCEEDED', 'The document is nested too deeply.');
  return error.originalError ?? error;
}

/** Logs a fault of the server's own, and gives what the client may know of it. */
export function internalError(fault: unknown, requestId: string | undefined): GraphQLFormattedError {
  Logger.error({ msg: fault, requestId });
  trace.getActiveSpan()?.setStatus({ code: SpanStatusCode.ERROR });
  if (fault instanceof ServerFault)
    return { message: fault.summary, extensions: { code: 'INTERNAL_SERVER_ERROR', isPermanent: true } };
  return {
    message:
      'The server failed, and has logged why. Try again, with the same commandId or idempotencyKey if you gave one.',
    extensions: { code: 'INTERNAL_SERVER_ERROR' },
  };
}

/** The ` at "input.seat"` that stands between a quoted value and the reason why it is invalid. */
function placeIn(message: string, reason: GraphQLError): string {
  return / at "[\w.[\]]+"(?=; $)/.exec(message.slice(0, -reason.message.length))?.[0] ?? '';
}
