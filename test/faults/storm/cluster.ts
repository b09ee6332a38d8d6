import { randomUUID } from 'node:crypto';
import { cpSync } from 'node:fs';
import { startPostgres, type Postgres } from '../../../bench/postgres.js';
import { WITH_ADMIN } from '../../kit/feed.js';
import { RACE_FILE } from '../../kit/matches.js';
import { cowbell } from '../../kit/process.js';
import { TcpProxy } from '../../kit/tcp-proxy.js';

const SCRATCH = process.env.COWBELL_TEST_SCRATCH;
const portOf = (url) => Number(new URL(url).port);

/** A server process, with a proxy to it from its clients and, on Postgres, one from it to the database. */
export class Node {
  readonly front = new TcpProxy(0);
  readonly back = new TcpProxy(0);
  /** Its process now, and those before it. */
  readonly lives: ReturnType<typeof cowbell>[] = [];
  private env = {};

  constructor(private readonly program) {}

  get url() {
    return `http://127.0.0.1:${this.front.port}/graphql`;
  }

  async open({ DATABASE_URL, ...env }) {
    await Promise.all([this.front.open(), this.back.open()]);
    if (DATABASE_URL) this.back.target = portOf(DATABASE_URL);
    const wired = DATABASE_URL && Object.assign(new URL(DATABASE_URL), { port: this.back.port }).href;
    // All the players share an address, and none stops to think.
    this.env = { ...env, ...WITH_ADMIN, DATABASE_URL: wired, COWBELL_RATE_LIMIT: '1000000' };
    await this.start();
  }

  async start() {
    const life = cowbell(['serve'], this.env, this.program);
    this.lives.push(life);
    this.front.target = portOf(await life.ready());
  }

  signal(name) {
    this.lives.at(-1)?.signal(name);
  }

  async stop(signal) {
    const exit = await this.lives.at(-1)?.stop(signal);
    // Its port may soon be another program's.
    this.front.target = 0;
    return exit;
  }
}

/** Two nodes on a Postgres of their own, or one on an embedded database. */
export class Cluster {
  readonly nodes: Node[];
  postgres: Postgres | undefined;
  env = { DATABASE_URL: '', COWBELL_GAMES: RACE_FILE, COWBELL_DATA_DIR: `${SCRATCH}/${randomUUID()}` };

  constructor(
    private readonly embedded = false,
    program?,
  ) {
    this.nodes = Array.from({ length: embedded ? 1 : 2 }, () => new Node(program));
  }

  async open() {
    if (this.embedded) cpSync(`${SCRATCH}/template`, this.env.COWBELL_DATA_DIR, { recursive: true });
    else this.postgres = await startPostgres(this.env.COWBELL_DATA_DIR);
    this.env.DATABASE_URL = this.postgres?.url ?? '';
    await Promise.all(this.nodes.map((node) => node.open(this.env)));
    return this;
  }

  async close() {
    for (const node of this.nodes) {
      await node.stop('SIGKILL');
      node.front.close();
      node.back.close();
    }
    this.postgres?.crash();
  }
}
