import { isIPv6 } from 'node:net';
import type { Settings } from '../server/settings.js';
import { startServer } from '../server/start-server.js';

/** Serves until SIGINT or SIGTERM. */
export async function serve(settings: Settings): Promise<void> {
  const server = await startServer(settings);
  // Ctrl-C under `npm start` arrives twice, from the terminal and from npm, so the listeners stay.
  const interrupted = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));

  const address = `${reachable(settings.host)}:${server.port}`;
  console.log(`Cowbell is ready.
  Playground and API  http://${address}/graphql
  Subscriptions       ws://${address}/graphql
  Data                ${server.place}`);

  await interrupted;
  await server.stop();
}

function reachable(host: string): string {
  if (host === '0.0.0.0' || host === '::') return 'localhost';
  return isIPv6(host) ? `[${host}]` : host;
}
