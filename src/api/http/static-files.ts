import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { PLAYGROUND_FOLDER } from '../playground.js';

const FOLDER = fileURLToPath(new URL('../../../web/', import.meta.url));

// One page serves them all, and reads its address in the browser.
const PAGES = [
  '/',
  '/games',
  '/games/*',
  '/transcript',
  '/daily',
  '/daily/*',
  '/players/*',
  '/sign-in',
  '/join',
  '/tournaments',
  '/tournaments/*',
];

/** Serves the built web client, and the playground's files. */
export async function staticFiles(
  server: FastifyInstance,
  { basePath = '' }: { basePath?: string },
): Promise<void> {
  const built = await readFile(`${FOLDER}index.html`, 'utf8');
  const page = built.replace('<base href="/"', `<base href="${basePath}/"`);
  for (const path of PAGES) {
    server.get(path, (_request, reply) =>
      reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(page),
    );
  }
  server.route({
    method: ['GET', 'POST'],
    url: '/graphql/',
    handler: (_request, reply) => reply.redirect('../graphql', 308),
  });
  await server.register(fastifyStatic, { root: PLAYGROUND_FOLDER, prefix: '/playground/' });
  // An asset's name holds a hash of its contents, so it can be kept for good.
  await server.register(fastifyStatic, {
    root: `${FOLDER}assets`,
    prefix: '/assets/',
    preCompressed: true,
    maxAge: '1y',
    immutable: true,
    decorateReply: false,
  });
}
