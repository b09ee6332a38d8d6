import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { loggedFor } from '../../event-sourcing/log-scope.js';
import { httpRefusal } from './http-errors.js';
import type { OriginPolicy } from './origins.js';

const policy = (more: Partial<Record<string, string>> = {}): string =>
  [
    "default-src 'none'",
    ...['script', 'style', 'img', 'font', 'connect'].map((kind) => `${kind}-src 'self'${more[kind] ?? ''}`),
    "base-uri 'self'",
    ...['form-action', 'frame-ancestors'].map((use) => `${use} 'none'`),
  ].join('; ');

// No Strict-Transport-Security: a LAN is served in plain HTTP, and only a proxy knows of any TLS.
const HEADERS = {
  'content-security-policy': policy(),
  // An unlisted game's address is all that it takes to watch it.
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};
// GraphiQL styles its elements itself, and has its fonts and icons inline.
const PLAYGROUND_HEADERS = {
  ...HEADERS,
  'content-security-policy': policy({ style: " 'unsafe-inline'", img: ' data:', font: ' data:' }),
};
// What answers a POST to the API is JSON, and never a page.
const JSON_HEADERS = { 'x-content-type-options': 'nosniff' };

/** Puts the security headers on whatever could be a page, and opens the API, its schema and the site's keys to other origins. */
export function addHeaders(server: FastifyInstance, origins: OriginPolicy): void {
  server.addHook('onRequest', (request, reply, next) => {
    // A preflight for a route that only takes GET matches none.
    const route = request.routeOptions.url ?? request.url;
    const isApi = request.routeOptions.url === '/graphql';
    void reply.headers(!isApi ? HEADERS : request.method === 'POST' ? JSON_HEADERS : PLAYGROUND_HEADERS);
    // A cached answer would show a game as it was, and keep an unlisted one where others can find it.
    if (isApi && request.method !== 'POST') void reply.header('cache-control', 'no-store');
    const refusal = isApi && origins.isLocal && loggedFor(request.id, () => origins.refusalOf(request.raw));
    if (refusal) {
      const { status, headers, body } = httpRefusal(refusal, request.id);
      return void reply.status(status).headers(headers).send(body);
    }

    // Whoever checks a receipt needs the keys, wherever they do it.
    const isKeys = route === '/.well-known/jwks.json';
    const isShared = isKeys || isApi || route === '/schema.graphql';
    if (isShared) allowOrigin(reply, isKeys ? '*' : origins.allow(request.headers.origin));
    if (isShared && request.method === 'OPTIONS') answerPreflight(request, reply);
    else next();
  });
}

function allowOrigin(reply: FastifyReply, allowed: string | undefined): void {
  if (allowed !== '*') void reply.header('vary', 'Origin');
  if (allowed)
    void reply.headers({
      'access-control-allow-origin': allowed,
      'access-control-expose-headers': 'retry-after, x-request-id',
    });
}

function answerPreflight({ headers }: FastifyRequest, reply: FastifyReply): void {
  void reply
    .status(204)
    .headers({
      'access-control-allow-methods': 'GET, POST',
      'access-control-allow-headers': headers['access-control-request-headers'] ?? 'content-type',
      'access-control-max-age': 7200,
      vary: 'Origin, Access-Control-Request-Headers',
    })
    .send();
}
