import { readdirSync, readFileSync } from 'node:fs';
import type { Site } from './site.js';

const MS_PER_TICK = 10;

/** The CPU time that all of a site's Postgres has used, in processes living and dead. Linux only. */
export function postgresCpuMs({ folder }: Site): number {
  const parent = parseInt(readFileSync(`${folder}/postgres/data/postmaster.pid`, 'utf8'));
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
