import type { Decision } from '../../event-sourcing/domain/decider.js';
import { isSolved } from '../../games/domain/hint.js';
import { counted } from '../../games/domain/words.js';
import { Refusal, refuse } from '../../refusal.js';
import { refuseContradiction } from './contradiction.js';
import type { DuelDealer } from './dealer.js';
import type { Answer, DuelEvent } from './events.js';
import { end } from './rounds.js';
import { cluesOf, mayCorrect, MOST_CORRECTIONS, withAnswers, type Duel } from './state.js';
import { readHint } from './typed-hint.js';

export interface TypedCorrection {
  readonly round: number;
  readonly hint: string;
}

export function correctHints(
  duel: Duel,
  typed: readonly TypedCorrection[],
  dealer: DuelDealer,
): Decision<DuelEvent> {
  if (!mayCorrect(duel)) {
    return refuse(
      'LIMIT_EXCEEDED',
      `Hints can be corrected ${MOST_CORRECTIONS} times in a duel. Play on, or resign and start another.`,
    );
  }
  const corrections = readCorrections(duel, typed);
  if (corrections instanceof Refusal) return corrections;
  const contradiction = refuseContradiction(withAnswers(duel, corrections));
  if (contradiction) return contradiction;

  const corrected: DuelEvent = { type: 'HintsCorrected', data: { corrections } };
  const found = corrections.some(({ hint }) => isSolved(hint));
  return found ? [corrected, end('COMPUTER', 'FOUND', dealer)] : [corrected];
}

function readCorrections(duel: Duel, typed: readonly TypedCorrection[]): Answer[] | Refusal {
  if (typed.length === 0)
    return refuse('INVALID_ARGUMENT', 'corrections is empty. Give a round and its hint.');
  const corrections: Answer[] = [];
  for (const { round, hint: text } of typed) {
    const unanswered = refuseUnanswered(duel, round);
    if (unanswered) return unanswered;
    if (corrections.some((other) => other.round === round)) {
      return refuse('INVALID_ARGUMENT', `corrections has round ${round} twice. Give each round once.`);
    }
    const hint = readHint(text);
    if (hint instanceof Refusal) return refuse(hint.code, `Round ${round}: ${hint.message}`);
    corrections.push({ round, hint });
  }
  return corrections;
}

function refuseUnanswered(duel: Duel, round: number): Refusal | null {
  const hint = duel.computerGuesses[round - 1]?.hint;
  if (hint) return null;
  const answered = counted(cluesOf(duel).length, 'round');
  const cure = hint === null ? 'Answer its guess instead.' : `You have answered ${answered}.`;
  return refuse('INVALID_ARGUMENT', `There is no hint to correct in round ${round}. ${cure}`);
}
