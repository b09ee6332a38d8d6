import type { Decision } from '../../event-sourcing/domain/decider.js';
import type { DeadlineCommand, GameDecider } from '../../games/domain/game-decider.js';
import { noSuchGame, type Game } from '../../games/domain/game.js';
import { SOLO, SOLO_SEAT } from '../../games/domain/solo.js';
import { refuse } from '../../refusal.js';
import { cellAt, isOnBoard, SIDE, type Place } from './board.js';
import { pairsDealer, type PairsDealer } from './dealer.js';
import type { PairsEvent, PairsOutcome } from './events.js';
import { pairsEvidence } from './evidence.js';
import { startPairs, type StartCommand } from './start.js';
import { evolve, guessesMade, type Pairs } from './state.js';
import { tell } from './story.js';

export type PairsCommand = StartCommand | (Place & { readonly type: 'RevealCell' });

export type PairsGame = Game<Pairs, PairsEvent>;

export const pairsDecider: GameDecider<Pairs, PairsEvent, PairsCommand, PairsDealer> = {
  ...SOLO,
  kind: 'PAIRS',
  opensWith: 'PairsStarted',
  decide,
  evolve,
  dealer: pairsDealer,
  results: (pairs) => {
    const { over, playerName, outcome } = pairs;
    return over ? [{ seat: SOLO_SEAT, playerName, won: outcome === 'WON', guesses: guessesMade(pairs) }] : [];
  },
  evidence: pairsEvidence,
  tell,
};

function decide(
  pairs: Pairs | undefined,
  command: PairsCommand | DeadlineCommand,
  _now: number,
  dealer: PairsDealer,
): Decision<PairsEvent> {
  if (command.type === 'StartPairs') return startPairs(command, dealer);
  if (!pairs) return noSuchGame('PAIRS');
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
