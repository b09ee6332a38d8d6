import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { startPostgres } from './postgres.js';

const MAIN = fileURLToPath(new URL('../src/cli/main.js', import.meta.url));
const MS_PER_TICK = 10;

export interface Site {
  /** Starts a node, with no limits on an address unless `env` sets them, and gives the address of its API. */
  serve(env?: Record<string, string>): Promise<string>;
  /** The one number that a query gives. */
  number(sql: string): Promise<number>;
  /** The CPU time that all of Postgres has used. Linux only. */
  postgresCpuMs(): number;
}

/** Gives a Postgres with its default settings, fsync included, and removes it and its nodes afterwards. */
export async function withSite(work: (site: Site) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(`${tmpdir()}/cowbell-bench-`);
  chmodSync(folder, 0o711);
  const postgres = await startPostgres(`${folder}/postgres`);
  const client = new pg.Client(postgres.url);
  const nodes: ChildProcess[] = [];
  try {
    await client.connect();
    await work({
      async serve(env) {
        const flags = ['--port=0', '--log-level=warn', `--database-url=${postgres.url}`];
        const node = spawn(process.execPath, [MAIN, 'serve', ...flags], {
          env: { ...process.env, COWBELL_RATE_LIMIT: '0', ...env },
          stdio: ['ignore', 'pipe', 'inherit'],
        });
        nodes.push(node);
        return /http:\S+graphql/.exec(String((await once(node.stdout, 'data'))[0]))?.[0] ?? '';
      },
      number: async (text) => Number((await client.query({ text, rowMode: 'array' })).rows[0]?.[0]),
      postgresCpuMs: () =>
        cpuMsUnder(parseInt(readFileSync(`${folder}/postgres/data/postmaster.pid`, 'utf8'))),
    });
  } finally {
    await client.end();
    await Promise.all(nodes.filter((node) => node.kill()).map((node) => once(node, 'exit')));
    postgres.crash();
    rmSync(folder, { recursive: true });
  }
}

/** Of a process and its children, the living and the dead. */
function cpuMsUnder(parent: number): number {
  let ticks = 0;
  for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    try {
      const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
        .replace(/^.*\) /, '')
        .split(' ')
        .map(Number);
      if (Number(pid) === parent || fields[1] === parent)
        ticks += fields.slice(11, 15).reduce((sum, each) => sum + each);
    } catch {
      // It ended meanwhile.
    }
  }
  return ticks * MS_PER_TICK;
}
