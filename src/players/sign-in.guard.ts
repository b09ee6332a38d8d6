import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector, type ReflectableDecorator } from '@nestjs/core';
import type { GqlContextType } from '@nestjs/graphql';
import type { Repository } from 'typeorm';
import { bearerIn, type RequestContext } from '../api/request-context.js';
import { Database, type Statement } from '../database/database.js';
import { InjectRepository } from '../database/repositories.js';
import { SharedRun } from '../event-sourcing/shared-run.js';
import { refuse } from '../refusal.js';
import { hashOfKey, unknownKey } from './domain/key.js';
import { PlayerRow } from './projections/players.projection.js';

// Every signed-in move runs this, so it is prepared. The subquery hides the list's length, or Postgres would plan it each time.
const FIND_KEYS: Statement = {
  name: 'find_keys',
  text: `
    SELECT hash, (SELECT game_id FROM players WHERE key_hash = hash LIMIT 1) AS id
    FROM unnest((SELECT $1::text[])) AS hash`,
};

interface SignInOptions {
  /** Lets in the key that was last replaced, for a retry of the command that replaced it. */
  readonly evenIfReplaced?: boolean;
}

/** Marks a resolver that is only for a signed-in player, so that its `@SignedIn()` is never null. */
export const NeedsPlayer: ReflectableDecorator<SignInOptions> = Reflector.createDecorator<SignInOptions>();

/** Runs before every root field, over HTTP and WebSocket, and puts the signed-in player in the request's context. */
@Injectable()
export class SignInGuard implements CanActivate {
  private readonly wanted = new Set<string>();
  /** No key is cached, so a replaced one ends at once on every node. Requests that arrive together share a query. */
  private readonly lookups = new SharedRun(async () => {
    const hashes = [...this.wanted];
    this.wanted.clear();
    const rows = await this.database.query<{ hash: string; id: string | null }>(FIND_KEYS, [hashes]);
    return new Map(rows.map(({ hash, id }) => [hash, id]));
  });

  constructor(
    @InjectRepository(PlayerRow) private readonly players: Repository<PlayerRow>,
    private readonly database: Database,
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
      (await this.playerWith(keyHash)) ??
      (needed?.evenIfReplaced && (await this.players.findOneBy({ replacedKeyHash: keyHash }))?.id);
    if (!playerId) throw unknownKey();
    context.playerId = playerId;
    context.signInAgain = async () => {
      if (!(await this.playerWith(keyHash))) throw unknownKey();
    };
    return true;
  }

  private async playerWith(keyHash: string): Promise<string | null | undefined> {
    this.wanted.add(keyHash);
    return (await this.lookups.next()).get(keyHash);
  }
}
