import { setTimeout } from 'node:timers/promises';
import { overHttp } from './client.js';
import { play, playerOn, type Player } from './player.js';

export const PLAYERS = 64;

/** Players who play whole games flat out, and count the guesses that they were answered. */
export class Crowd {
  acknowledged = 0;
  private games = 0;

  private constructor(private readonly players: readonly Player[]) {}

  static async of(join: (index: number) => Player | Promise<Player>): Promise<Crowd> {
    return new Crowd(await Promise.all(Array.from({ length: PLAYERS }, async (_, index) => join(index))));
  }

  /** The guesses, and the two commands that begin each game. */
  get commands(): number {
    return this.acknowledged + 2 * this.games;
  }

  /** Guesses a second. Games that are under way when the time is up are finished, and count with their time. */
  async rate(seconds: number): Promise<number> {
    const [start, before] = [performance.now(), this.acknowledged];
    await this.playWhile(() => performance.now() - start < seconds * 1000);
    return ((this.acknowledged - before) / (performance.now() - start)) * 1000;
  }

  async playWhile(another: () => boolean): Promise<void> {
    const counted = async (move: () => Promise<string>): Promise<string> => {
      const status = await move();
      this.acknowledged++;
      return status;
    };
    await Promise.all(
      this.players.map(async (player) => {
        for (; another(); this.games++) await play(player, counted);
      }),
    );
  }

  close(): void {
    for (const player of this.players) player.close();
  }
}

export const STORED_GUESSES = `SELECT count(*) FROM events WHERE type = 'GuessSubmitted'`;

export function checkStored(where: string, stored: number, acknowledged: number): void {
  if (stored !== acknowledged || stored === 0)
    throw new Error(`${where} acknowledged ${acknowledged} guesses, and stored ${stored}.`);
}

/** Does some work while the players, spread over these nodes, think for so long on average before each guess. */
export async function underLoad(
  urls: readonly string[],
  thinkingMs: number,
  work: () => Promise<unknown>,
): Promise<void> {
  let busy = true;
  const players = urls.flatMap((url) =>
    Array.from({ length: PLAYERS / urls.length }, async () => {
      const player = playerOn(overHttp(url));
      while (busy) {
        await play(player, async (move) => {
          if (thinkingMs > 0) await setTimeout(2 * thinkingMs * Math.random());
          return move();
        });
      }
    }),
  );
  await Promise.all([work().finally(() => (busy = false)), ...players]);
}
