import fastifyCors from '@fastify/cors';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Origins } from '../graphql/origins.js';

const policy = (more: Partial<Record<string, string>> = {}): string =>
  [
    "default-src 'none'",
    ...['script', 'style', 'img', 'font', 'connect'].map((kind) => `${kind}-src 'self'${more[kind] ?? ''}`),
    ...['base-uri', 'form-action', 'frame-ancestors'].map((use) => `${use} 'none'`),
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

const isApi = ({ routeOptions }: FastifyRequest): boolean => routeOptions.url === '/graphql';

/** Puts the security headers on every reply, and opens /graphql, and nothing else, to other origins. */
export async function addHeaders(server: FastifyInstance, origins: Origins): Promise<void> {
  server.addHook('onRequest', (request, reply, next) => {
    void reply.headers(isApi(request) ? PLAYGROUND_HEADERS : HEADERS);
    next();
  });
  const open = {
    origin: origins === '*' ? origins : [...origins],
    methods: ['GET', 'POST'],
    exposedHeaders: ['retry-after'],
    maxAge: 7200,
  };
  await server.register(fastifyCors, {
    delegator: (request, answer) => answer(null, isApi(request) ? open : { origin: false }),
  });
}
