import { Args, Resolver, Subscription } from '@nestjs/graphql';
import type { SubscriptionIterator } from '../event-sourcing/subscriptions/subscription-iterator.js';
import { GameKinds } from '../games/game-kinds.js';
import type * as Schema from '../schema.generated.js';
import type { GameChange } from './game-changes.js';
import { LobbySubscriptions } from './lobby-subscriptions.js';

@Resolver()
export class LobbyResolver {
  constructor(
    readonly kinds: GameKinds,
    private readonly lobby: LobbySubscriptions,
  ) {}

  @Subscription('lobbyChanged', { resolve: resolveGame })
  lobbyChanged(): Promise<SubscriptionIterator<GameChange>> {
    return this.lobby.news();
  }

  @Subscription('gamesUpdated', { resolve: resolveUpdate })
  gamesUpdated(
    @Args() { filter }: Schema.SubscriptionGamesUpdatedArgs,
  ): Promise<SubscriptionIterator<GameChange>> {
    return this.lobby.updates(filter ?? {});
  }
}

// Nest calls a subscription's `resolve` with the resolver as `this`.
function resolveGame(this: LobbyResolver, { game }: GameChange): Schema.Game | null {
  return game && this.kinds.gameView(game);
}

function resolveUpdate(this: LobbyResolver, change: GameChange): Schema.GameUpdate {
  return { gameId: change.gameId, game: resolveGame.call(this, change) };
}
