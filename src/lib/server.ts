// The package's `cowbell`: the server, for a program of your own.
import { databaseOptions, serverOptions } from '../cli/options.js';
import { messageOf } from '../database/errors.js';
import { startServer } from '../main.js';
import type { AnyDefinition } from '../matches/domain/definition.js';
import { Definitions } from '../matches/domain/definitions.js';
import type { Settings } from '../settings.js';

/** The flags of `cowbell serve`, with the same defaults. The environment is not read. */
export interface ServerOptions {
  readonly games?: readonly AnyDefinition[];
  readonly allowChangedRules?: boolean;
  /** 0 takes any free one. */
  readonly port?: number;
  readonly host?: string;
  readonly basePath?: string;
  /** Without it, the embedded database in `dataDir`. */
  readonly databaseUrl?: string | undefined;
  readonly dataDir?: string;
  readonly listenUrl?: string;
  readonly idleSeconds?: number;
  readonly rateLimit?: number;
  readonly trustProxy?: number | string | readonly string[];
  readonly corsOrigins?: string | readonly string[];
  readonly logLevel?: 'debug' | 'info' | 'warn' | 'error' | 'silent';
  readonly adminToken?: string | undefined;
  readonly signingKeyFile?: string;
  readonly retiredKeys?: readonly string[];
}

export interface Server {
  /** Its GraphQL's. */
  readonly url: string;
  /** Answers the requests that it has, and closes the database. */
  readonly stop: () => Promise<void>;
}

/** Migrates the database, and serves until it is stopped. It installs no signal handler. */
export async function createServer(options: ServerOptions = {}): Promise<Server> {
  const { games = [], allowChangedRules, ...flags } = options;
  // Before a data folder is made for nothing.
  new Definitions(games);
  const server = await startServer({ games, allowChangedRules, ...readFlags(flags) });
  let stopped: Promise<void> | undefined;
  return { url: server.url, stop: () => (stopped ??= server.stop()) };
}

function readFlags(
  given: Readonly<Record<string, number | string | readonly string[] | undefined>>,
): Settings {
  const known = new Map(
    [...serverOptions(), ...databaseOptions()].map((each) => [each.attributeName(), each]),
  );
  const stray = Object.keys(given).find((name) => !known.has(name));
  if (stray !== undefined) throw new TypeError(`createServer has no option ${stray}.`);
  const entries = Array.from(known, ([name, option]): [string, unknown] => {
    const typed = String(given[name] ?? '');
    try {
      return [name, typed === '' ? option.defaultValue : option.parseArg?.<unknown>(typed, undefined)];
    } catch (error) {
      throw new TypeError(`createServer's ${name} is wrong. ${messageOf(error)}`, { cause: error });
    }
  });
  return Object.fromEntries(entries) as unknown as Settings;
}
