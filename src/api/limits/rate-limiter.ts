import { Logger } from '@nestjs/common';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { exceeded, rateLimited } from './limits.js';

const WINDOW_SECONDS = 60;

/** What is counted: the fields that count, and their share of the setting. The narrowest is first. */
const RATES = [
  { what: 'reviews', share: 1 / 20, counts: (field: string) => field === 'review' },
  { what: 'audits', share: 1 / 10, counts: (field: string) => field === 'audit' },
  {
    what: 'new games',
    share: 1 / 10,
    counts: (field: string) => ['registerPlayers', 'startDuel', 'startPairs'].includes(field),
  },
  { what: 'commands', share: 1, counts: (_field: string, isMutation: boolean) => isMutation },
];

/** How much each address may do in a minute, on this node. */
export class Rates {
  private readonly rates;

  constructor(commandsPerMinute: number) {
    this.rates = RATES.map(({ share, ...rate }) => ({
      ...rate,
      limiter: new RateLimiterMemory({
        points: Math.ceil(commandsPerMinute * share),
        duration: WINDOW_SECONDS,
      }),
    }));
  }

  /** Counts an operation's root fields, or refuses them all and counts none. */
  async charge(address: string, fields: readonly string[], isMutation: boolean): Promise<void> {
    const charged: { limiter: RateLimiterMemory; count: number }[] = [];
    for (const { what, counts, limiter } of this.rates) {
      const count = fields.filter((field) => counts(field, isMutation)).length;
      if (count === 0) continue;
      if (count > limiter.points) throw exceeded('A request', limiter.points, what, 'Send fewer at once.');
      const { consumedPoints, msBeforeNext } = await limiter.penalty(address, count);
      charged.push({ limiter, count });
      if (consumedPoints <= limiter.points) continue;

      await Promise.all(charged.map((each) => each.limiter.reward(address, each.count)));
      Logger.debug({ msg: 'An address has used up its rate.', address, what });
      throw rateLimited(
        `Too many ${what} from your address: the limit is ${limiter.points} a minute.`,
        msBeforeNext,
      );
    }
  }
}
