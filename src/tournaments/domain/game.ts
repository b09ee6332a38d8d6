import type { ContestGame } from '../../contest/domain/decider.js';
import { scoreOf } from '../../contest/domain/ranking.js';
import { turnAt } from '../../contest/domain/state.js';
import { derivedId } from '../../event-sourcing/domain/stream-id.js';
import { HOST_SEAT, type Seating } from '../../games/domain/seating.js';
import type { ScoredTurn } from './events.js';

/** A tournament's game is an ordinary contest with this metadata. This is a stored format. */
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

export function scoredTurn({ streamId, headHash, state }: ContestGame, entrant: number): ScoredTurn {
  const { status, attemptCount, elapsedMs } = scoreOf(turnAt(state, HOST_SEAT));
  return { entrant, gameId: streamId, status, attemptCount, elapsedMs, headHash };
}
