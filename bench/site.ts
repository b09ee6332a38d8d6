import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import pg from 'pg';
import { startPostgres } from './postgres.js';
import { COWBELL, Program, type Env } from './program.js';

export interface Database {
  readonly url: string;
  readonly client: pg.Client;
  /** The one number that a query gives. */
  number(sql: string): Promise<number>;
}

export interface Server {
  readonly url: string;
  readonly program: Program;
}

/** A folder, a Postgres in it with its default settings, fsync included, and the programs that use them. */
export class Site {
  private readonly programs: Program[] = [];
  private readonly clients: pg.Client[] = [];

  constructor(
    readonly folder: string,
    private readonly postgresUrl: string,
  ) {}

  /** A new, empty database. */
  async database(): Promise<Database> {
    const admin = await this.connect(this.postgresUrl);
    const url = new URL(`bench_${this.clients.length}`, this.postgresUrl);
    await admin.query(`CREATE DATABASE ${url.pathname.slice(1)}`);
    const client = await this.connect(url.href);
    return {
      url: url.href,
      client,
      number: async (text) => Number((await client.query({ text, rowMode: 'array' })).rows[0]?.[0]),
    };
  }

  run(script: string, args: readonly string[] = [], env: Env = {}): Program {
    const program = new Program(script, args, env);
    this.programs.push(program);
    return program;
  }

  /** Starts a node, with no limits on an address unless `env` sets them. Without a database, on the embedded one. */
  async serve(database: Database | null, env: Env = {}, script = COWBELL): Promise<Server> {
    const program = this.run(script, ['serve', '--port=0', '--log-level=warn'], {
      DATABASE_URL: database?.url ?? '',
      COWBELL_RATE_LIMIT: '0',
      ...env,
    });
    return { program, url: await program.url() };
  }

  async close(): Promise<void> {
    await Promise.all(this.programs.map((program) => program.stop()));
    await Promise.all(this.clients.map((client) => client.end()));
  }

  private async connect(url: string): Promise<pg.Client> {
    const client = new pg.Client(url);
    await client.connect();
    this.clients.push(client);
    return client;
  }
}

/** Removes the site afterwards, or on Ctrl-C, which Postgres would outlive. */
export async function withSite<Result>(work: (site: Site) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(`${tmpdir()}/cowbell-bench-`);
  chmodSync(folder, 0o711);
  const postgres = await startPostgres(`${folder}/postgres`);
  const site = new Site(folder, postgres.url);
  const remove = (): void => {
    postgres.crash();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  const interrupt = (): never => process.exit(130);
  process.on('exit', remove).on('SIGINT', interrupt);
  try {
    return await work(site);
  } finally {
    await site.close();
    process.off('exit', remove).off('SIGINT', interrupt);
    remove();
  }
}
