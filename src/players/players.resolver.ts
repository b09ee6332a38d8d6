import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { bearerIn, SentBy, SignedIn } from '../api/request-context.js';
import type { Sender } from '../event-sourcing/sender.js';
import type { Tallies } from '../games/queries/get-statistics.js';
import type * as Schema from '../schema.generated.js';
import { CreatePlayer } from './commands/create-player.js';
import { DeletePlayer } from './commands/delete-player.js';
import type { IssuedKey } from './commands/issue-key.js';
import { RenamePlayer } from './commands/rename-player.js';
import { ReplacePlayerKey } from './commands/replace-player-key.js';
import { hashOfKey } from './domain/key.js';
import { GetPlayerStatistics } from './queries/get-player-statistics.js';
import { GetPlayer } from './queries/get-player.js';
import { GetSeatedPlayers } from './queries/get-seated-players.js';
import { NeedsPlayer } from './sign-in.guard.js';
import { playerView, type PlayerView } from './views.js';

interface KeyPayload {
  readonly player: PlayerView;
  readonly key: string;
}

@Resolver('Player')
export class PlayersResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Mutation()
  async createPlayer(
    @Args('input') input: Schema.CreatePlayerInput,
    @SentBy() sender: Sender,
  ): Promise<KeyPayload> {
    return keyPayload(await this.commands.execute(new CreatePlayer(input, sender)));
  }

  @Mutation()
  @NeedsPlayer()
  async renamePlayer(
    @Args('input') { name }: Schema.RenamePlayerInput,
    @SentBy() sender: Sender<string>,
  ): Promise<{ player: PlayerView }> {
    return { player: playerView(await this.commands.execute(new RenamePlayer(sender, name))) };
  }

  @Mutation()
  @NeedsPlayer({ evenIfReplaced: true })
  async replacePlayerKey(
    @Args('input') { idempotencyKey }: Schema.ReplacePlayerKeyInput,
    @SentBy() sender: Sender<string>,
    @Context('authorization') authorization: string,
  ): Promise<KeyPayload> {
    const keyHash = hashOfKey(bearerIn(authorization));
    return keyPayload(await this.commands.execute(new ReplacePlayerKey(sender, keyHash, idempotencyKey)));
  }

  @Mutation()
  @NeedsPlayer()
  async deletePlayer(@SignedIn() playerId: string): Promise<Schema.DeletedPayload> {
    await this.commands.execute(new DeletePlayer(playerId));
    return { id: playerId };
  }

  @Query()
  player(@Args('id') id: string, @SignedIn() viewerId: string | null): Promise<PlayerView | null> {
    return this.queries.execute(new GetPlayer(id, viewerId));
  }

  @Query()
  seatedPlayers(
    @Args('gameId') gameId: string,
    @SignedIn() viewerId: string | null,
  ): Promise<(PlayerView | null)[] | null> {
    return this.queries.execute(new GetSeatedPlayers(gameId, viewerId));
  }

  @ResolveField()
  statistics(@Parent() { id }: PlayerView): Promise<Tallies> {
    return this.queries.execute(new GetPlayerStatistics(id));
  }
}

function keyPayload({ player, key }: IssuedKey): KeyPayload {
  return { player: playerView(player), key };
}
