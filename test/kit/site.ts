import { randomBytes } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { afterAll, afterEach, beforeAll } from '@jest/globals';
import pg from 'pg';
import { Client } from './client.js';
import { cowbell } from './process.js';

const { COWBELL_TEST_SCRATCH: SCRATCH, COWBELL_TEST_POSTGRES: POSTGRES = '' } = process.env;
export const ON_POSTGRES = 'ON_POSTGRES' in globalThis;
/** Whether each site is the same database, emptied. No other process can open it then. */
const IS_SHARED = 'SHARED_DATABASE' in globalThis;

const SERVER_ENV = Reflect.get(globalThis, 'SERVER_ENV');

const inProcess = () => Reflect.get(globalThis, 'inProcess')();

/** One database, Postgres or embedded as the suite has it, and the servers that run on it. */
export class Site {
  readonly name = `cowbell_test_${randomBytes(6).toString('hex')}`;
  readonly folder = `${SCRATCH}/${this.name}`;
  readonly url = ON_POSTGRES ? Object.assign(new URL(POSTGRES), { pathname: this.name }).href : '';
  readonly env = { DATABASE_URL: this.url, COWBELL_DATA_DIR: this.folder };
  private readonly stops: (() => Promise<unknown>)[] = [];
  /** The database, while this process has it open. */
  private opened;

  async create() {
    if (ON_POSTGRES) await onPostgres(POSTGRES, [`CREATE DATABASE ${this.name}`]);
    else if (IS_SHARED) this.opened = await (await inProcess()).sharedDatabase();
    else cpSync(`${SCRATCH}/template`, this.folder, { recursive: true });
    return this;
  }

  /** Runs `cowbell` as a process. */
  run(args, env = {}, program?) {
    const running = cowbell(args, { ...this.env, ...env }, program);
    this.stops.push(() => running.stop('SIGKILL'));
    return running;
  }

  /** Starts a server as a process, for a test of its signals, its memory or its output. */
  async spawn(env = {}, program?) {
    const running = this.run(['serve'], { ...SERVER_ENV, ...env }, program);
    const server = Object.assign(new Client(await running.ready()), running, outputsOf(running));
    this.stops.push(() => server.disconnect());
    return server;
  }

  /** Starts a server in this process. A site has one of these at a time. */
  async start(env = {}) {
    const running = await (await inProcess()).serve(await this.open(), { ...SERVER_ENV, ...env });
    const client = new Client(running.url);
    let stopped;
    const stop = async () => {
      await (stopped ??= running.stop().then(() => this.close()));
      return { output: outputsOf(running).output() };
    };
    this.stops.push(stop, () => client.disconnect());
    return Object.assign(client, { admin: running.admin, ...outputsOf(running), stop });
  }

  /** Opens the database in this process, and migrates it. */
  async open() {
    const { openDatabase } = await inProcess();
    return (this.opened ??= await openDatabase({ databaseUrl: this.url, dataDir: this.folder }));
  }

  /** A new database on Postgres has no tables until then. */
  async migrate() {
    if (ON_POSTGRES) await this.open().then(() => this.close());
    return this;
  }

  /** Each statement's rows, or its error's message. On the embedded database, no process may be running. */
  async sql(...statements) {
    if (ON_POSTGRES) return onPostgres(this.url, statements);
    if (this.opened) return runEach((sql) => this.opened.database.pool.query(sql), statements);
    return (await inProcess()).withPglite(this.folder, (query) => runEach(query, statements));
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
    await this.close();
    if (ON_POSTGRES) await onPostgres(POSTGRES, [`DROP DATABASE ${this.name} WITH (FORCE)`]);
    else rmSync(this.folder, { recursive: true, force: true });
  }

  private async close() {
    if (IS_SHARED) return;
    await this.opened?.close();
    this.opened = undefined;
  }
}

/** One server for a whole test file: in this process, unless a program is given. */
export function withServer(use: (server) => unknown, env = {}, program?) {
  const site = new Site();
  beforeAll(async () => {
    await site.create();
    await use(await (program ? site.spawn(env, program) : site.start(env)));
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
  return runEach((sql) => client.query(sql), statements).finally(() => client.end());
}

/** On a busy machine any operation can be slow, so `output` leaves that warning out. */
function outputsOf({ output }) {
  return { wholeOutput: output, output: () => output().replace(/^.*An operation was slow.*\n/gm, '') };
}

async function runEach(query, statements) {
  const results: unknown[] = [];
  for (const sql of statements) {
    results.push(
      await query(sql).then(
        (all) => [all].flat().at(-1)?.rows,
        (error: unknown) => (error as Error).message,
      ),
    );
  }
  return JSON.parse(JSON.stringify(results));
}
