import type { TurnFragment } from '../api/operations.generated.js';
import type { Moves } from '../api/use-moves.js';

/** A turn as its player has left it, with the moves that are still on their way. */
export interface PendingTurn {
  readonly isStarting: boolean;
  readonly isForfeiting: boolean;
  readonly sentGuesses: readonly string[];
  /** The attempt after those. */
  readonly number: number;
  /** The slot of the next move. */
  readonly slot: string;
}

export function pendingTurn({ seat, attempts }: TurnFragment, { pending }: Moves): PendingTurn {
  const sentGuesses = pending('submitGuess')
    .filter(({ slot, input }) => input.seat === seat && Number(slot.split(':')[1]) > attempts.length)
    .map(({ input }) => input.guess);
  const number = attempts.length + sentGuesses.length + 1;
  return {
    isStarting: pending('startTurn').some(({ input }) => input.seat === seat),
    isForfeiting: pending('forfeitTurn').some(({ input }) => input.seat === seat),
    sentGuesses,
    number,
    slot: `${seat}:${number}`,
  };
}
