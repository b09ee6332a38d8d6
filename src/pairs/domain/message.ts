import { counted } from '../../games/domain/words.js';
import type { Cell } from './board.js';
import { guessesLeft, matchOf, type Pairs } from './state.js';

/** What the player is told about the cell that they have just revealed. */
export function messageFor(pairs: Pairs, cell: Cell): string {
  const shown = `Row ${cell.row}, column ${cell.column} holds ${cell.value}`;
  const left = counted(guessesLeft(pairs), 'guess', 'guesses');
  const [twin] = matchOf(pairs) ?? [];
  if (twin) {
    return `${shown}, and so does row ${twin.row}, column ${twin.column}. Congratulations, ${pairs.playerName}, you win!`;
  }
  if (pairs.over) return `${shown}: no match. Sorry, ${pairs.playerName}, you have no guesses left.`;
  if (pairs.revealed.length === 1) return `${shown}. That one was free: you have ${left} to find a match.`;
  return `${shown}: no match. You have ${left} left.`;
}
