import { overHttp } from '../client.js';
import { Crowd } from '../crowd.js';
import { compare, type Figure } from '../figure.js';
import { playerOn } from '../player.js';
import { COWBELL } from '../program.js';
import { alternate } from '../rounds.js';
import type { Site } from '../site.js';

const ROUNDS = 21;
const SECONDS = 2;

/** Against the built checkout that BENCH_OTHER_BUILD names, if it names one. */
export async function otherBuild(site: Site): Promise<Figure[]> {
  const folder = process.env.BENCH_OTHER_BUILD;
  if (!folder) return [];
  const crowdOn = async (script: string): Promise<Crowd> => {
    const { url } = await site.serve(await site.database(), {}, script);
    return Crowd.of(() => playerOn(overHttp(url)));
  };
  const crowds = { ours: await crowdOn(COWBELL), other: await crowdOn(`${folder}/dist/src/cli/main.js`) };
  // The compiler takes longer than one round to settle.
  for (const crowd of Object.values(crowds)) await crowd.rate(5 * SECONDS);
  const { ours, other } = await alternate(ROUNDS, {
    ours: () => crowds.ours.rate(SECONDS),
    other: () => crowds.other.rate(SECONDS),
  });
  for (const crowd of Object.values(crowds)) crowd.close();
  return [compare('Against the other build', [ours, other], 'guesses a second')];
}
