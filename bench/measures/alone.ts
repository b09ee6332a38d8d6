import { randomUUID } from 'node:crypto';
import { startBaseline } from '../baselines/index.js';
import { overHttp } from '../client.js';
import { checkStored, Crowd, STORED_GUESSES } from '../crowd.js';
import { compare, rounded, type Figure } from '../figure.js';
import { play, playerOn, type Player } from '../player.js';
import { alternate, median, timed } from '../rounds.js';
import type { Site } from '../site.js';

const ROUNDS = 9;
const GUESSES = 300;
const WARM_UP_SECONDS = 5;

export async function alone(site: Site): Promise<Figure[]> {
  const database = await site.database();
  const [{ url }, nothingsUrl] = [await site.serve(database), await startBaseline(site, 'nothing')];
  await database.client.query('CREATE TABLE bare (id uuid PRIMARY KEY, guess text)');
  const insert = { name: 'insert', text: `INSERT INTO bare VALUES ($1, '1234')` };

  let acknowledged = await warmUp(url);
  await warmUp(nothingsUrl);
  const [ours, nothings] = [playerOn(overHttp(url)), playerOn(overHttp(nothingsUrl))];
  const { guess, nothing, durable } = await alternate(ROUNDS, {
    async guess() {
      const times = await guessTimes(ours, GUESSES);
      acknowledged += times.length;
      return median(times);
    },
    nothing: async () => median(await guessTimes(nothings, GUESSES)),
    async durable() {
      const times: number[] = [];
      while (times.length < GUESSES)
        times.push(await timed(() => database.client.query(insert, [randomUUID()])));
      return median(times);
    },
  });
  checkStored('Cowbell', await database.number(STORED_GUESSES), acknowledged);

  const floor = nothing.map((ms, round) => ms + (durable[round] ?? NaN));
  const unit = `ms (${rounded(median(nothing))} + ${rounded(median(durable))})`;
  const target = { must: 2.5, aim: 1.5, better: 'lower' } as const;
  return [compare('A lone guess, against doing nothing plus an insert', [guess, floor], unit, target)];
}

/** The times of at least so many guesses, made one after another. */
export async function guessTimes(player: Player, count: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) {
    await play(player, (move) => {
      const sent = performance.now();
      return move().finally(() => times.push(performance.now() - sent));
    });
  }
  return times;
}

/** Gives the number of guesses that it took. */
export async function warmUp(url: string): Promise<number> {
  const crowd = await Crowd.of(() => playerOn(overHttp(url)));
  await crowd.rate(WARM_UP_SECONDS);
  crowd.close();
  return crowd.acknowledged;
}
