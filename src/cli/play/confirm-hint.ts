import { isSolved, type Hint } from '../../games/domain/hint.js';
import { Refusal } from '../../refusal.js';
import { invalidAnswer, plain, readYes } from './answers.js';
import { HELP } from './help.js';
import type { PlayerIO } from './player-io.js';

/** Asks before a hint that ends the duel, since that cannot be mended. A script's input has no answer to it. */
export async function confirmHint(
  io: PlayerIO,
  guess: string,
  hint: Hint | Refusal,
): Promise<Hint | Refusal> {
  if (hint instanceof Refusal || !isSolved(hint) || !io.isTerminal) return hint;
  const isMeant = await io.ask(
    `Is ${guess} your number? That ends the duel. (y/N)`,
    HELP.endDuel,
    (typed) => plain(typed) !== '' && readYes(typed),
  );
  return isMeant ? hint : invalidAnswer('That hint was not given.');
}
