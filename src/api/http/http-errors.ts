import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { GraphQLFormattedError } from 'graphql';
import { messageOf } from '../../database/errors.js';
import { isUnavailable, Refusal } from '../../refusal.js';
import { formatError, formatThrown, internalError } from '../errors.js';
import { exceeded, PER_REQUEST } from '../limits/limits.js';
import { withoutTokens } from '../without-tokens.js';

/** A refusal as a whole reply, for a request that never reaches Apollo. */
export function httpRefusal(
  refusal: Refusal,
  requestId: string,
  accept?: string,
): {
  status: number;
  headers: Record<string, string>;
  body: string;
} {
  const { status, headers } = refusalStatus(refusal, accept);
  const body = JSON.stringify({ errors: [formatError({ message: refusal.message }, refusal, requestId)] });
  return { status, headers: { ...headers, 'content-type': 'application/json' }, body };
}

/** The HTTP status of a request that is refused before it runs. */
export function refusalStatus(
  { code, details }: Refusal,
  accept = '',
): { status: number; headers: Record<string, string> } {
  const { retryAfterMs } = details as { retryAfterMs?: number };
  if (retryAfterMs !== undefined)
    return { status: 429, headers: { 'retry-after': `${Math.ceil(retryAfterMs / 1000)}` } };
  // A client that accepts plain JSON may read the body only of a 200. The newer media type forbids a 200 with no `data`.
  if (code === 'UNAVAILABLE')
    return {
      status: accept.toLowerCase().includes('application/graphql-response+json') ? 503 : 200,
      headers: {},
    };
  return { status: code === 'FORBIDDEN' ? 403 : 400, headers: {} };
}

/** Takes the place of Nest's own filter, which logs every error whole, with its stack. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    if (host.getType() !== 'http') throw error;
    const status = httpStatus(error);
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    void reply.status(status).send({ errors: [httpError(status, error, reply.request.id)] });
  }
}

function httpStatus(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  if (error instanceof Refusal) return isUnavailable(error) ? 503 : refusalStatus(error).status;
  return (error as { statusCode?: number }).statusCode ?? 500;
}

function httpError(status: number, error: unknown, requestId: string): GraphQLFormattedError {
  if (error instanceof Refusal) return formatThrown(error, requestId);
  if (status >= 500) return internalError(error, requestId);
  if (status !== 413)
    return { message: withoutTokens(messageOf(error)), extensions: { code: 'BAD_REQUEST' } };
  const { message, code } = exceeded('A request', PER_REQUEST.bytes, 'bytes', 'Send less.');
  return { message, extensions: { code } };
}
