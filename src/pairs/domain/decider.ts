import type { PairsOutcome } from '../../schema.generated.js';
import type { Decider, Decision, Lapse } from '../../games/domain/game-decider.js';
import type { Game } from '../../event-sourcing/domain/stream.js';
import { refuse } from '../../refusal.js';
import { SOLO, SOLO_SEAT } from '../../games/domain/solo.js';
import { cellAt, isOnBoard, SIDE, type Place } from './board.js';
import { pairsDealer, type PairsDealer } from './dealer.js';
import type { PairsEvent } from './events.js';
import { pairsEvidence } from './evidence.js';
import { evolve, guessesMade, type Pairs } from './state.js';
import { tell } from './story.js';

export type PairsCommand = Place & { readonly type: 'RevealCell' };

export type PairsGame = Game<Pairs, PairsEvent>;

export const pairsDecider: Decider<Pairs, PairsEvent, PairsCommand, PairsDealer> = {
  ...SOLO,
  kind: 'PAIRS',
  opensWith: 'PairsStarted',
  evolve,
  decide,
  dealer: pairsDealer,
  results: (pairs) => {
    const { over, playerName, outcome } = pairs;
    return over ? [{ seat: SOLO_SEAT, playerName, won: outcome === 'WON', guesses: guessesMade(pairs) }] : [];
  },
  evidence: pairsEvidence,
  tell,
};

function decide(pairs: Pairs, command: PairsCommand | Lapse, dealer: PairsDealer): Decision<PairsEvent> {
  return command.type === 'RevealCell' ? revealCell(pairs, command, dealer) : [end('ABANDONED', dealer)];
}

function revealCell({ revealed, rules }: Pairs, place: Place, dealer: PairsDealer): Decision<PairsEvent> {
  const { row, column } = place;
  if (!isOnBoard(place)) {
    return refuse(
      'CELL_OUT_OF_RANGE',
      `Row ${row}, column ${column} is off the board. Rows and columns go from 0 to ${SIDE - 1}.`,
    );
  }
  if (cellAt(revealed, place)) {
    return refuse(
      'CELL_ALREADY_REVEALED',
      `Row ${row}, column ${column} is already shown. Pick a hidden cell.`,
    );
  }

  const value = dealer.valueAt(place);
  const shown: PairsEvent = { type: 'CellRevealed', data: { row, column, value } };
  if (revealed.some((cell) => cell.value === value)) return [shown, end('WON', dealer)];
  // The first cell is free, so with this one the player has made as many guesses as there were cells before it.
  if (revealed.length === rules.maxGuesses) return [shown, end('LOST', dealer)];
  return [shown];
}

/** Ends the game, and publishes the board. */
function end(outcome: PairsOutcome, dealer: PairsDealer): PairsEvent {
  const { secret, salt } = dealer.open();
  return { type: 'PairsEnded', data: { outcome, secret, salt } };
}
