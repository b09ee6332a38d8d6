import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { RequestContext } from '../api/request-context.js';
import { GameSubscriptions } from '../games/subscriptions/game-subscriptions.js';
import type { SubscriptionMatchViewChangedArgs } from '../schema.generated.js';
import { GetMatchView } from './queries/get-match-view.js';
import { ServedGames } from './served-games.js';

/** Deliveries are shared by the object that is delivered, so each subscriber gets objects of its own. */
export interface OwnView {
  readonly view: unknown;
}

@Injectable()
export class ViewSubscriptions {
  constructor(
    private readonly subscriptions: GameSubscriptions,
    private readonly queries: QueryBus,
    private readonly served: ServedGames,
  ) {}

  /** A seat's view now, and whenever it changes. The right to it is checked each time, since a key can be replaced. */
  async changes(
    args: SubscriptionMatchViewChangedArgs,
    { playerId = null, signInAgain }: RequestContext,
  ): Promise<AsyncIterableIterator<OwnView>> {
    const read = (): Promise<unknown> => this.queries.execute(new GetMatchView(args, playerId));
    await read();
    const versions = await this.subscriptions.changes(
      args.gameId,
      ({ version }) => version,
      this.served.decider,
    );
    let shown: OwnView | undefined;
    const views: AsyncIterableIterator<OwnView> = {
      next: async () => {
        while (!(await versions.next()).done) {
          const view = await versions.orClose(() => Promise.resolve(signInAgain?.()).then(read));
          if (!shown || !isDeepStrictEqual(view, shown.view)) return { value: (shown = { view }) };
        }
        return { done: true, value: undefined };
      },
      return: () => versions.return().then(() => ({ done: true, value: undefined })),
      [Symbol.asyncIterator]: () => views,
    };
    return views;
  }
}
