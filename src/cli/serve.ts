import { Logger } from '@nestjs/common';
import { startServer } from '../main.js';
import { editionOf } from '../matches/domain/definitions.js';
import type { Settings } from '../settings.js';
import { loadGames, type GameFiles } from './game-files.js';

const LONGEST_STOP_MS = 25_000;

/** Serves until SIGINT or SIGTERM. */
export async function serve(settings: Settings & GameFiles): Promise<void> {
  const orphaned = npmStartEnded();
  const games = await loadGames(settings);
  const server = await startServer({ ...settings, games });
  // Ctrl-C under `npm start` arrives twice, from the terminal and from npm, so the listeners stay.
  const interrupted = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));

  const onNetwork = server.onNetwork.map((home) => `\n  On your network     ${home}`);
  const served = games.map(
    ({ name, version }) => `\n  Game                ${editionOf({ game: name, rulesVersion: version })}`,
  );
  console.log(`Cowbell is ready.
  Play                ${new URL('.', server.url).href}${onNetwork.join('')}
  Playground and API  ${server.url}
  Subscriptions       ${server.url.replace('http', 'ws')}
  Data                ${server.place}${served.join('')}`);
  Logger.log({ msg: 'Ready.', port: Number(new URL(server.url).port || 80), kid: server.kid });

  await Promise.race([interrupted, orphaned]);
  Logger.log('Stopping.');
  setTimeout(() => {
    Logger.error('Gave up waiting for the database to hang up.');
    process.exit(1);
  }, LONGEST_STOP_MS).unref();
  await server.stop();
  Logger.log('Stopped.');
  // A connection to a database that has gone silent can stay half open for minutes.
  setTimeout(() => process.exit(), 100).unref();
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
