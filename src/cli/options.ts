import { resolve } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';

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
    new Option('--idle-seconds <number>', 'how long a new game may stand idle before it is abandoned')
      .env('COWBELL_IDLE_SECONDS')
      .default(86_400)
      .argParser(wholeNumber(1, TEN_YEARS_IN_SECONDS)),
  ];
}

export function databaseOptions(): Option[] {
  return [
    new Option('--database-url <url>', 'Postgres 15 or later; without it, the embedded database')
      .env('DATABASE_URL')
      .argParser(postgresUrl),
    new Option('--data-dir <folder>', "the embedded database's folder")
      .env('COWBELL_DATA_DIR')
      .default(envPaths('cowbell', { suffix: '' }).data)
      .argParser((typed) => resolve(text(typed))),
  ];
}

/** Compose files and shell scripts often pass a setting that is not set as an empty one. */
export function forgetEmptySettings(options: readonly Option[]): void {
  for (const { envVar } of options) {
    if (envVar && process.env[envVar]?.trim() === '') Reflect.deleteProperty(process.env, envVar);
  }
}

function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    const value = /^\d+$/.test(typed.trim()) ? Number(typed) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function text(typed: string): string {
  if (typed.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return typed.trim();
}

function postgresUrl(typed: string): string {
  const url = typed.trim();
  if (/^postgres(ql)?:\/\//.test(url) && URL.canParse(url)) return url;
  // Not commander's own error, which would quote the value, password and all.
  throw new Error(
    'DATABASE_URL (--database-url) must look like postgres://user:password@host:5432/database, with any / # or ? in the password percent-encoded.',
  );
}
