import { QueryBus } from '@nestjs/cqrs';
import { Args, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { SignedIn } from '../api/request-context.js';
import { GameKinds } from '../games/game-kinds.js';
import type * as Schema from '../schema.generated.js';
import { GetPlayer } from './queries/get-player.js';
import { ListPlayerGames } from './queries/list-player-games.js';
import type { PlayerView } from './views.js';

interface MeView {
  readonly player: PlayerView;
}

/** What only the signed-in player may see of themselves. */
@Resolver('Me')
export class MeResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly kinds: GameKinds,
  ) {}

  @Query()
  async me(@SignedIn() playerId: string | null): Promise<MeView | null> {
    const player = playerId === null ? null : await this.queries.execute(new GetPlayer(playerId, playerId));
    return player && { player };
  }

  @ResolveField()
  async games(
    @Parent() { player }: MeView,
    @Args() args: Schema.MeGamesArgs,
  ): Promise<Schema.GameConnection> {
    return this.kinds.pageView(await this.queries.execute(new ListPlayerGames(player.id, args)));
  }
}
