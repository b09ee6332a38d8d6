import { derivedId } from '../../event-sourcing/domain/stream-id.js';
import type { Game } from '../../games/domain/game.js';
import { scoreOfGo } from '../../games/domain/go.js';
import { type Seating } from '../../games/domain/seating.js';
import type { ScoredTurn } from './events.js';

/** A tournament's game is an ordinary contest or match with this metadata. This is a stored format. */
export interface RoundMetadata extends Seating {
  /** The tournament. */
  readonly partOf: string;
  readonly round: number;
  readonly entrant: number;
}

/** An entrant has one game in a round, since its id comes from the two. */
export function gameIdOf({ partOf, round, entrant }: RoundMetadata): string {
  return derivedId('round', `${partOf} ${round} ${entrant}`);
}

/** Null for any game that is not a tournament's. */
export function roundMetadataOf({ metadata }: { readonly metadata: object }): RoundMetadata | null {
  return 'round' in metadata ? (metadata as RoundMetadata) : null;
}

export function scoredTurn(game: Game, entrant: number): ScoredTurn {
  return { entrant, gameId: game.streamId, ...scoreOfGo(game), headHash: game.headHash };
}
