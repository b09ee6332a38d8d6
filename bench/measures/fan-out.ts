import { startBaseline } from '../baselines/index.js';
import { greeted, opened, overHttp, Poster } from '../client.js';
import { compare, type Figure } from '../figure.js';
import { begin, guess, GUESSES } from '../player.js';
import { alternate, median, timed } from '../rounds.js';
import type { Site } from '../site.js';
import { SocketGroup } from '../socket-group.js';
import { warmUp } from './alone.js';

const SUBSCRIBERS = 1000;
const ROUNDS = 11;
// None of the guesses is right, so each makes one event.
const TERMS = { secrets: ['8642'] };

interface Times {
  readonly reply: number;
  readonly last: number;
}

export async function fanOut(site: Site): Promise<Figure[]> {
  const { url } = await site.serve(await site.database());
  const baresUrl = await startBaseline(site, 'broadcast');
  await warmUp(url);
  const [client, poster] = [overHttp(url), new Poster(baresUrl)];
  const subscribers = await SocketGroup.of(SUBSCRIBERS, () => greeted(url));
  const listeners = await SocketGroup.of(SUBSCRIBERS, () => opened(baresUrl));

  const watch = async (distinct: boolean): Promise<Times> => {
    const seat = await begin(client, TERMS);
    await subscribers.follow([seat.gameId], distinct);
    return medians(subscribers, (number) => guess(client, seat, number));
  };
  const { watched, distinct, bare, during, unwatched } = await alternate(ROUNDS, {
    watched: () => watch(false),
    distinct: () => watch(true),
    bare: () => medians(listeners, () => poster.post('/', JSON.parse(subscribers.text))),
    async during() {
      const [seat, other] = [await begin(client, TERMS), await begin(client, TERMS)];
      await subscribers.follow([seat.gameId]);
      const times: number[] = [];
      await medians(subscribers, async (number) => {
        await guess(client, seat, number);
        times.push(await timed(() => guess(client, other, number)));
      });
      return { reply: median(times), last: NaN };
    },
    async unwatched() {
      const seat = await begin(client, TERMS);
      return medians(null, (number) => guess(client, seat, number));
    },
  });
  subscribers.close();
  listeners.close();

  const of = (rounds: readonly Times[], what: keyof Times): number[] => rounds.map((times) => times[what]);
  return [
    compare('The last of 1,000 deliveries, against bare ws', [of(watched, 'last'), of(bare, 'last')], 'ms'),
    compare('The same, when no two send the same operation', [of(distinct, 'last'), of(bare, 'last')], 'ms'),
    compare(
      "The guesser's reply, against that last delivery",
      [of(watched, 'reply'), of(watched, 'last')],
      'ms',
    ),
    compare(
      'The same reply, against one with no subscriber',
      [of(watched, 'reply'), of(unwatched, 'reply')],
      'ms',
    ),
    compare(
      'A guess during that fan-out, against one with none',
      [of(during, 'reply'), of(unwatched, 'reply')],
      'ms',
    ),
  ];
}

/** Over one game's guesses, each timed from when it is sent. */
async function medians(
  audience: SocketGroup | null,
  send: (guess: string) => Promise<unknown>,
): Promise<Times> {
  const [replies, lasts]: [number[], number[]] = [[], []];
  for (const number of GUESSES) {
    const delivered = audience?.delivered();
    const sent = performance.now();
    await send(number);
    replies.push(performance.now() - sent);
    lasts.push(((await delivered) ?? NaN) - sent);
  }
  return { reply: median(replies), last: median(lasts) };
}
