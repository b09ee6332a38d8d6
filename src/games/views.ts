import type * as Schema from '../schema.generated.js';
import { expiryOf } from './domain/deadlines.js';
import { statusOf, type Game } from './domain/game.js';
import { asCwp, asPlusMinus, wrongIn, type Hint } from './domain/hint.js';
import type { Opening } from './domain/vault.js';

// Views are built field by field from public state, so nothing is shown unless someone chose to show it.

export function snapshotId({ streamId, version }: Game): string {
  return `${streamId}@${version}`;
}

/** The id of a game that was asked for with or without `atVersion`. */
export function idFor(game: Game, { atVersion }: Schema.QueryGameArgs): string {
  return typeof atVersion === 'number' ? snapshotId(game) : game.streamId;
}

/** No field of the schema gives `metadata`. It is there for the resolvers of fields that other features add. */
export function gameFields(game: Game, id: string): Omit<Schema.Game, 'kind'> & Pick<Game, 'metadata'> {
  const { streamId, version, headHash, createdAt, updatedAt } = game;
  const { playerNames, listed, ranked, secretSource, over } = game.state;
  return {
    id,
    metadata: game.metadata,
    gameId: streamId,
    status: statusOf(game),
    playerNames,
    listed,
    ranked,
    secretSource,
    version,
    headHash,
    createdAt,
    finishedAt: over ? updatedAt : null,
    expiresAt: expiryOf(game.state, updatedAt),
  };
}

export function hintView(hint: Hint): Schema.Hint {
  return { wrong: wrongIn(hint), cwp: asCwp(hint), plusMinus: asPlusMinus(hint), ...hint };
}

export function secretView(commitment: string, opening: Opening | null): Schema.Secret {
  return { commitment, value: opening?.secret ?? null, salt: opening?.salt ?? null };
}
