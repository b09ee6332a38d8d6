import { overHttp } from '../client.js';
import { checkStored, Crowd } from '../crowd.js';
import { rounded, type Figure } from '../figure.js';
import { playerOn } from '../player.js';
import { COWBELL } from '../program.js';
import { alternate, median } from '../rounds.js';
import type { Database, Site } from '../site.js';
import { guessTimes } from './alone.js';

const ROUNDS = 5;
const SECONDS = 4;

export async function embedded(site: Site): Promise<Figure[]> {
  const env = { DATABASE_URL: '', COWBELL_DATA_DIR: `${site.folder}/played` };
  const { url, program } = await site.serve(null, env);
  const crowd = await Crowd.of(() => playerOn(overHttp(url)));
  const { rates } = await alternate(ROUNDS, { rates: () => crowd.rate(SECONDS) });
  const times = await guessTimes(playerOn(overHttp(url)), 300);
  await program.stop();

  const { output } = await site.run(COWBELL, ['backup'], env).finished();
  checkStored(
    'The embedded database',
    output.split('"GuessSubmitted"').length - 1,
    crowd.acknowledged + times.length,
  );
  const measured = `${rounded(median(rates))} guesses a second; ${rounded(median(times))} ms alone`;
  return [{ name: 'The embedded database', measured }];
}

export async function startUp(site: Site): Promise<Figure[]> {
  const database = await site.database();
  let folders = 0;
  const starts = await alternate(5, {
    Postgres: () => toFirstReply(site, database, ''),
    'a new data folder': () => toFirstReply(site, null, `${site.folder}/new-${++folders}`),
    'a used data folder': () => toFirstReply(site, null, `${site.folder}/used`),
  });
  return Object.entries(starts).map(([place, each]) => {
    const [seconds, megabytes] = [
      median(each.map((one) => one.seconds)),
      median(each.map((one) => one.megabytes)),
    ];
    return {
      name: `From serve to the first reply, on ${place}`,
      measured: `${rounded(seconds)} s, and a peak of ${rounded(megabytes)} MB`,
    };
  });
}

interface Start {
  readonly seconds: number;
  readonly megabytes: number;
}

async function toFirstReply(site: Site, database: Database | null, folder: string): Promise<Start> {
  const start = performance.now();
  const { url, program } = await site.serve(database, { COWBELL_DATA_DIR: folder });
  await overHttp(url).ask('{ serverTime }');
  const seconds = (performance.now() - start) / 1000;
  const { peak } = await program.memory();
  await program.stop();
  return { seconds, megabytes: peak / 1e6 };
}
