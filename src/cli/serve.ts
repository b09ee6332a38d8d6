import type { Settings } from '../server/settings.js';
import { startServer } from '../server/start-server.js';

/** Serves until SIGINT or SIGTERM. */
export async function serve(settings: Settings): Promise<void> {
  const orphaned = npmStartEnded();
  const server = await startServer(settings);
  // Ctrl-C under `npm start` arrives twice, from the terminal and from npm, so the listeners stay.
  const interrupted = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));

  const onNetwork = server.onNetwork.map((origin) => `\n  On your network     ${origin}/`);
  console.log(`Cowbell is ready.
  Play                ${new URL('/', server.url).href}${onNetwork.join('')}
  Playground and API  ${server.url}
  Subscriptions       ${server.url.replace('http', 'ws')}
  Data                ${server.place}`);

  await Promise.race([interrupted, orphaned]);
  await server.stop();
}

/** npm passes a signal only to its shell, and some shells die of it without passing it on. */
function npmStartEnded(): Promise<void> {
  return new Promise((resolve) => {
    if (process.env.npm_package_name !== 'cowbell' || process.env.npm_lifecycle_event !== 'start') return;
    const parent = process.ppid;
    setInterval(() => {
      if (process.ppid !== parent) resolve();
    }, 100).unref();
  });
}
