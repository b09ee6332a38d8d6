import type { Type } from '@nestjs/common';
import { expiryOf } from './domain/deadlines.js';
import type { Decider } from './domain/game-decider.js';
import { statusOf, type Game } from '../event-sourcing/domain/stream.js';
import { asCwp, asPlusMinus, wrongIn, type Hint } from './domain/hint.js';
import type { Opening } from './domain/vault.js';
import type * as Schema from '../schema.generated.js';

// Views are built field by field from public state, so nothing is shown unless someone chose to show it.

/** How one kind of game is served. `id` is the live game's or a snapshot's, and starts its parts' ids. */
export interface GameApi<G extends Game = Game> {
  readonly decider: Decider;
  /** Its resolver, and its commands' handlers. */
  readonly providers: readonly Type[];
  game(game: G, id: string): Schema.Game & { readonly __typename: string };
  /** The field that the type of the game's latest event adds to GameEvent. */
  eventField(game: G, id: string): object;
}

export function snapshotId({ gameId, version }: Game): string {
  return `${gameId}@${version}`;
}

/** The id of a game that was asked for with or without `atVersion`. */
export function idFor(game: Game, { atVersion }: Schema.QueryGameArgs): string {
  return typeof atVersion === 'number' ? snapshotId(game) : game.gameId;
}

export function gameFields(game: Game, id: string): Omit<Schema.Game, 'kind'> {
  const { gameId, version, headHash, createdAt, updatedAt } = game;
  const { playerNames, listed, ranked, secretSource, over } = game.state;
  return {
    id,
    gameId,
    status: statusOf(game),
    playerNames,
    listed,
    ranked,
    secretSource,
    version,
    headHash,
    createdAt,
    finishedAt: over ? updatedAt : null,
    expiresAt: expiryOf(game),
  };
}

export function hintView(hint: Hint): Schema.Hint {
  return { wrong: wrongIn(hint), cwp: asCwp(hint), plusMinus: asPlusMinus(hint), ...hint };
}

export function secretView(commitment: string, opening: Opening | null): Schema.Secret {
  return { commitment, value: opening?.secret ?? null, salt: opening?.salt ?? null };
}
