import { asCwp, isSolved } from '../../games/domain/hint.js';
import { counted } from '../../games/domain/words.js';
import { turnAt, type Attempt, type Contest } from './state.js';

/** What a player is told about an attempt. */
export function messageFor(contest: Contest, { seat, playerName, number, guess, hint }: Attempt): string {
  if (hint === null) {
    const secret = turnAt(contest, seat).opening?.secret ?? 'not published';
    return `Sorry, ${playerName}, you have no attempts left. The secret was ${secret}.`;
  }
  if (isSolved(hint)) return `Congratulations, ${playerName}! You found ${guess} in ${attempts(number)}.`;
  return `${guess} gets ${asCwp(hint)}. You have ${attempts(contest.rules.maxAttempts - number)} left.`;
}

function attempts(count: number): string {
  return counted(count, 'attempt');
}
