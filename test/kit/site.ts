import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { afterAll, afterEach, beforeAll } from '@jest/globals';
import pg from 'pg';
import { Client } from './client.js';
import { cowbell } from './process.js';

const { COWBELL_TEST_SCRATCH: SCRATCH, COWBELL_TEST_POSTGRES: POSTGRES = '' } = process.env;
export const ON_POSTGRES = 'ON_POSTGRES' in globalThis;

const RUN_ON_PGLITE = `
  const { PGlite } = await import('@electric-sql/pglite');
  const database = await PGlite.create(process.argv[1]);
  const results = [];
  for (const sql of process.argv.slice(2)) {
    results.push(await database.exec(sql).then((all) => all.at(-1).rows, ({ message }) => message));
  }
  await database.close();
  console.log(JSON.stringify(results));`;

/** One database, Postgres or embedded as the suite has it, and the servers that run on it. */
export class Site {
  readonly name = `cowbell_test_${randomBytes(6).toString('hex')}`;
  readonly folder = `${SCRATCH}/${this.name}`;
  readonly url = ON_POSTGRES ? Object.assign(new URL(POSTGRES), { pathname: this.name }).href : '';
  readonly env = { DATABASE_URL: this.url, COWBELL_DATA_DIR: this.folder };
  private readonly stops: (() => Promise<unknown>)[] = [];

  async create() {
    if (ON_POSTGRES) await onPostgres(POSTGRES, [`CREATE DATABASE ${this.name}`]);
    else cpSync(`${SCRATCH}/template`, this.folder, { recursive: true });
    return this;
  }

  run(args, env = {}) {
    const running = cowbell(args, { ...this.env, ...env });
    this.stops.push(() => running.stop('SIGKILL'));
    return running;
  }

  async start(env = {}) {
    const running = this.run(['serve'], env);
    const server = Object.assign(new Client(await running.ready()), running);
    this.stops.push(() => server.disconnect());
    return server;
  }

  /** Each statement's rows, or its error's message. On the embedded database, no server may be running. */
  async sql(...statements) {
    if (ON_POSTGRES) return onPostgres(this.url, statements);
    const args = ['--input-type=module', '-e', RUN_ON_PGLITE, `${this.folder}/pglite`, ...statements];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  }

  /** Shuts this site's Postgres database to everyone, or opens it again. */
  async allowConnections(allow) {
    const drop = `SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = '${this.name}'`;
    await onPostgres(POSTGRES, [
      `ALTER DATABASE ${this.name} ALLOW_CONNECTIONS ${allow}`,
      ...(allow ? [] : [drop]),
    ]);
  }

  async destroy() {
    for (const stop of this.stops.reverse()) await stop();
    if (ON_POSTGRES) await onPostgres(POSTGRES, [`DROP DATABASE ${this.name} WITH (FORCE)`]);
    else rmSync(this.folder, { recursive: true, force: true });
  }
}

export type Server = Awaited<ReturnType<Site['start']>>;

/** One server for a whole test file. */
export function withServer(use: (server: Server) => unknown, env = {}) {
  const site = new Site();
  beforeAll(async () => {
    await use(await (await site.create()).start(env));
  });
  afterAll(() => site.destroy());
}

/** Gives a way to make sites that last for one test. */
export function withSites() {
  const sites: Site[] = [];
  afterEach(() => Promise.all(sites.splice(0).map((site) => site.destroy())));
  return async () => {
    const site = await new Site().create();
    sites.push(site);
    return site;
  };
}

async function onPostgres(url, statements) {
  const client = new pg.Client(url);
  await client.connect();
  const results: unknown[] = [];
  for (const sql of statements) {
    results.push(
      await client.query(sql).then(
        (all) => [all].flat().at(-1)?.rows,
        (error: unknown) => (error as Error).message,
      ),
    );
  }
  await client.end();
  return JSON.parse(JSON.stringify(results));
}
