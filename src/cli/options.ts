import { resolve } from 'node:path';
import { Option } from 'commander';
import envPaths from 'env-paths';
import { postgresUrl, serverUrl, text, wholeNumber } from './values.js';

export const IDLE_SECONDS = 86_400;
export const USUAL_DATA_DIR: string = envPaths('cowbell', { suffix: '' }).data;
const TEN_YEARS_IN_SECONDS = 315_360_000;

export function serverOptions(): Option[] {
  return [
    new Option('--port <number>', 'the port to listen on; 0 takes any free one')
      .env('PORT')
      .default(4000)
      .argParser(wholeNumber(0, 65_535)),
    new Option('--host <address>', 'the address to listen on; 0.0.0.0 lets other machines in')
      .env('HOST')
      .default('127.0.0.1')
      .argParser(text),
    idleOption(),
  ];
}

export function idleOption(): Option {
  return new Option('--idle-seconds <number>', 'how long a new game may stand idle before it is abandoned')
    .env('COWBELL_IDLE_SECONDS')
    .default(IDLE_SECONDS)
    .argParser(wholeNumber(1, TEN_YEARS_IN_SECONDS));
}

export function databaseOptions(): Option[] {
  return [
    new Option('--database-url <url>', 'Postgres 15 or later; without it, the embedded database')
      .env('DATABASE_URL')
      .argParser(postgresUrl),
    new Option('--data-dir <folder>', "the embedded database's folder")
      .env('COWBELL_DATA_DIR')
      .default(USUAL_DATA_DIR)
      .argParser((typed) => resolve(text(typed))),
  ];
}

/** Where a subcommand that is a GraphQL client finds its games. */
export function clientOptions(): Option[] {
  return [
    new Option('--server <url>', 'a running server; without it, the games in the database below').argParser(
      serverUrl,
    ),
    ...databaseOptions(),
  ];
}

/** Compose files and shell scripts often pass a setting that is not set as an empty one. */
export function forgetEmptySettings(options: readonly Option[]): void {
  for (const { envVar } of options) {
    if (envVar && process.env[envVar]?.trim() === '') Reflect.deleteProperty(process.env, envVar);
  }
}
