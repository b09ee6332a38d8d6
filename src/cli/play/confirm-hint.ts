import { isSolved, type Hint } from '../../games/domain/hint.js';
import { Refusal } from '../../refusal.js';
import { plain, readYes, slip } from './answers.js';
import type { Desk } from './player-io.js';
import { HELP } from './help.js';

/** Asks before a hint that ends the duel, since that cannot be mended. A script's input has no answer to it. */
export async function confirmHint(desk: Desk, guess: string, hint: Hint | Refusal): Promise<Hint | Refusal> {
  if (hint instanceof Refusal || !isSolved(hint) || !desk.isTerminal) return hint;
  const isMeant = await desk.ask(
    `Is ${guess} your number? That ends the duel. (y/N)`,
    HELP.endDuel,
    (typed) => plain(typed) !== '' && readYes(typed),
  );
  return isMeant ? hint : slip('That hint was not given.');
}
