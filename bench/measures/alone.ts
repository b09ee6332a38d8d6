import { randomUUID } from 'node:crypto';
import { BARE_INSERT, BARE_TABLE, startBaseline } from '../baselines/index.js';
import { overHttp } from '../client.js';
import { checkStored, Crowd, STORED_GUESSES } from '../crowd.js';
import { compare, rounded, type Figure } from '../figure.js';
import { play, playerOn, type Player } from '../player.js';
import { alternate, median, timed } from '../rounds.js';
import type { Site } from '../site.js';

const ROUNDS = 21;
const GUESSES = 200;
const WARM_UP_GUESSES = 5000;
const WARM_UP_SECONDS = 5;

export async function alone(site: Site): Promise<Figure[]> {
  const database = await site.database();
  await database.client.query(BARE_TABLE);
  const { url } = await site.serve(database);
  const nothingsUrl = await startBaseline(site, 'nothing');
  const insertersUrl = await startBaseline(site, 'nothing', database);
  let acknowledged = await warmUp(url);
  await warmUp(nothingsUrl);
  await warmUp(insertersUrl);

  const lone = (at: string, count = GUESSES): Promise<number[]> => guessTimes(playerOn(overHttp(at)), count);
  // What runs once for a group of commands has not yet run often enough to be compiled.
  acknowledged += (await lone(url, WARM_UP_GUESSES)).length;
  await lone(nothingsUrl, WARM_UP_GUESSES);
  await lone(insertersUrl, WARM_UP_GUESSES);

  const { guess, inserting, nothing, durable } = await alternate(ROUNDS, {
    async guess() {
      const times = await lone(url);
      acknowledged += times.length;
      return median(times);
    },
    inserting: async () => median(await lone(insertersUrl)),
    nothing: async () => median(await lone(nothingsUrl)),
    async durable() {
      const times: number[] = [];
      while (times.length < GUESSES)
        times.push(await timed(() => database.client.query(BARE_INSERT, [randomUUID()])));
      return median(times);
    },
  });
  checkStored('Cowbell', await database.number(STORED_GUESSES), acknowledged);

  const floor = nothing.map((ms, round) => ms + (durable[round] ?? NaN));
  const unit = `ms (${rounded(median(nothing))} + ${rounded(median(durable))})`;
  return [
    compare('A lone guess, against a mutation that only inserts', [guess, inserting], 'ms'),
    compare('The same, against the mutation and the insert timed apart', [guess, floor], unit),
  ];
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
