import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector, type ReflectableDecorator } from '@nestjs/core';
import type { GqlContextType } from '@nestjs/graphql';
import { bearerIn, type RequestContext } from '../api/request-context.js';
import { refuse } from '../refusal.js';
import { hashOfKey, unknownKey } from './domain/key.js';
import { PlayersProjection } from './projections/players.projection.js';

interface SignInOptions {
  /** Lets in the key that was last replaced, for a retry of the command that replaced it. */
  readonly evenIfReplaced?: boolean;
}

/** Marks a resolver that is only for a signed-in player, so that its `@SignedIn()` is never null. */
export const NeedsPlayer: ReflectableDecorator<SignInOptions> = Reflector.createDecorator<SignInOptions>();

/** Runs before every root field, over HTTP and WebSocket, and puts the signed-in player in the request's context. */
@Injectable()
export class SignInGuard implements CanActivate {
  constructor(
    private readonly players: PlayersProjection,
    private readonly reflector: Reflector,
  ) {}

  async canActivate(host: ExecutionContext): Promise<boolean> {
    if (host.getType<GqlContextType>() !== 'graphql') return true;
    const context = host.getArgByIndex<RequestContext>(2);
    const needed = this.reflector.get(NeedsPlayer, host.getHandler()) as SignInOptions | undefined;
    // Any other authorization is not ours to judge: a proxy may add its own.
    const keyHash = hashOfKey(bearerIn(context.authorization));
    if (keyHash === null) {
      if (needed)
        throw refuse(
          'UNAUTHENTICATED',
          "This needs a player's key, as Authorization: Bearer <key>. createPlayer gives one.",
        );
      return true;
    }
    const playerId =
      (await this.players.idByKey(keyHash)) ??
      (needed?.evenIfReplaced ? await this.players.idByReplacedKey(keyHash) : null);
    if (playerId === null) throw unknownKey();
    context.playerId = playerId;
    return true;
  }
}
