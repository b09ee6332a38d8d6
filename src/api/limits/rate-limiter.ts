import { Logger } from '@nestjs/common';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { exceeded, rateLimited } from './limits.js';
import type { RootField } from './query-cost.js';

const WINDOW_SECONDS = 60;

/** The rates that `@rateLimit` can name, each with its share of the setting. The narrowest is first. */
const RATES = [
  { rate: 'REVIEWS', what: 'reviews', share: 1 / 20 },
  { rate: 'AUDITS', what: 'audits', share: 1 / 10 },
  { rate: 'NEW_GAMES', what: 'new games', share: 1 / 2 },
  { rate: 'COMMANDS', what: 'commands', share: 1 },
] as const;

export type Rate = (typeof RATES)[number]['rate'];

/** How much each address may do in a minute, on this node. */
export class RateLimiter {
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
  async charge(
    address: string,
    fields: readonly RootField[],
    isMutation: boolean,
    requestId: string,
  ): Promise<void> {
    const charged: { limiter: RateLimiterMemory; count: number }[] = [];
    for (const { rate, what, limiter } of this.rates) {
      const count = fields.filter(
        (field) => field.rate === rate || (isMutation && rate === 'COMMANDS'),
      ).length;
      if (count === 0) continue;
      if (count > limiter.points) throw exceeded('A request', limiter.points, what, 'Send fewer at once.');
      const { consumedPoints, msBeforeNext } = await limiter.penalty(address, count);
      charged.push({ limiter, count });
      if (consumedPoints <= limiter.points) continue;

      await Promise.all(charged.map((each) => each.limiter.reward(address, each.count)));
      Logger.debug({ msg: 'An address has used up its rate.', requestId, address, what });
      throw rateLimited(
        `Too many ${what} from your address: the limit is ${limiter.points} a minute.`,
        msBeforeNext,
      );
    }
  }
}
