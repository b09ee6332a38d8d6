import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Option } from 'commander';
import envPaths from 'env-paths';
import { ListOption } from './repeated-flags.js';
import {
  adminToken,
  basePath,
  keyIds,
  oneOf,
  origins,
  path,
  postgresUrl,
  proxies,
  serverUrl,
  text,
  wholeNumber,
} from './values.js';

export const IDLE_SECONDS = 86_400;
export const USUAL_DATA_DIR: string = envPaths('cowbell', { suffix: '' }).data;
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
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
    new Option('--base-path <path>', 'the prefix under which a proxy serves the site, such as /cowbell')
      .env('COWBELL_BASE_PATH')
      .argParser(basePath),
    idleOption(),
    new Option(
      '--rate-limit <number>',
      'commands a minute from one address; 0 lifts every limit on an address',
    )
      .env('COWBELL_RATE_LIMIT')
      .default(6000)
      .argParser(wholeNumber(0, 1_000_000_000)),
    new Option(
      '--trust-proxy <proxies>',
      'whose X-Forwarded-For to believe: a number of proxies, or their addresses',
    )
      .env('COWBELL_TRUST_PROXY')
      .default(0)
      .argParser(proxies),
    new Option(
      '--cors-origins <origins>',
      'the other sites whose pages may use the API: *, none, loopback, or a list (default: loopback on 127.0.0.1 with no proxy, and otherwise *)',
    )
      .env('COWBELL_CORS_ORIGINS')
      .argParser(origins),
    new Option('--log-level <level>', `the least that is logged: ${LOG_LEVELS.join(', ')}`)
      .env('COWBELL_LOG_LEVEL')
      .default(process.stderr.isTTY ? 'warn' : 'info', 'info, or warn on a terminal')
      .argParser(oneOf(LOG_LEVELS)),
    adminTokenOption("the operator's token, for the whole feed, the metrics and setHidden"),
    ...signingOptions(),
    new Option('--listen-url <url>', 'Postgres itself, when DATABASE_URL is a pooler that cannot LISTEN')
      .env('COWBELL_LISTEN_URL')
      .argParser(postgresUrl('COWBELL_LISTEN_URL (--listen-url)')),
  ];
}

export function gameOption(): Option {
  return new ListOption(
    '--game <file>',
    "a game's definition, which is run as code; give it once for each",
    (typed) => (existsSync(typed) ? [typed] : typed.split(',').filter((each) => each.trim())).map(path),
  ).env('COWBELL_GAMES');
}

export function adminTokenOption(description: string): Option {
  return new Option('--admin-token <token>', description).env('COWBELL_ADMIN_TOKEN').argParser(adminToken);
}

/** Also for a subcommand that signs with no server running. */
export function signingOptions(): Option[] {
  return [
    new Option(
      '--signing-key-file <file>',
      "an Ed25519 key in PKCS #8 PEM, which signs receipts in place of the database's",
    )
      .env('COWBELL_SIGNING_KEY_FILE')
      .argParser(path),
    new Option(
      '--retired-keys <kids>',
      'the ids of signing keys that have leaked, which are then retired for good',
    )
      .env('COWBELL_RETIRED_KEYS')
      .argParser(keyIds),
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
      .argParser(postgresUrl('DATABASE_URL (--database-url)')),
    new Option('--data-dir <folder>', "the embedded database's folder")
      .env('COWBELL_DATA_DIR')
      .default(USUAL_DATA_DIR)
      .argParser((typed) => resolve(path(typed))),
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
