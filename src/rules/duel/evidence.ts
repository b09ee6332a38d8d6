import type { Evidence, Hearing } from '../audit/evidence.js';
import { quote } from '../audit/finding.js';
import { hearHint } from '../audit/hints.js';
import * as shape from '../audit/shapes.js';
import { cluesIn } from '../candidates.js';
import { asPlusMinus } from '../hint.js';
import { allowedNumbers } from '../numbers.js';
import { SOLO_SEAT, soloMentions, soloStart } from '../solo.js';
import { isRanked } from '../terms.js';
import type { DuelDealer } from './dealer.js';
import type { DuelCommand } from './decider.js';
import type { DuelEvent } from './events.js';
import { isUsual, openDuel } from './start.js';
import { candidatesOf, newDuel, type Duel } from './state.js';

const MOST_PERFECT_GUESSES = 7;

const { fields, hint, oneOf, text, whole } = shape;
const side = oneOf('COMPUTER', 'PLAYER');
const answer = fields({ round: whole, hint });

export const duelEvidence: Evidence<Duel, DuelEvent, DuelCommand, DuelDealer> = {
  shapes: {
    DuelStarted: soloStart(
      fields({ level: oneOf('CASUAL', 'PERFECT'), firstToGuess: side, allowLeadingZero: shape.flag }),
    ),
    ComputerGuessed: fields({ round: whole, guess: text }),
    PlayerAnswered: answer,
    PlayerGuessed: fields({ round: whole, guess: text, hint }),
    HintsCorrected: fields({ corrections: shape.listOf(answer) }),
    DuelEnded: fields({ winner: side, ending: oneOf('FOUND', 'RESIGNED', 'ABANDONED'), ...shape.opening }),
  },

  mentions: soloMentions,

  allows: (secret, { type, data }) =>
    allowedNumbers(type === 'DuelStarted' && data.rules.allowLeadingZero).includes(secret),

  reopen: (hearing) => {
    const { type, data } = hearing.event;
    if (type !== 'DuelStarted') throw new Error(`A duel cannot open with ${type}.`);
    return openDuel({ ...data, ranked: isRanked(data, isUsual(data.rules)) }, dealer(hearing, newDuel(data)));
  },

  commandFor: ({ type, data }) => {
    const by = 'host';
    if (type === 'PlayerAnswered') return { type: 'AnswerDuelGuess', by, hint: asPlusMinus(data.hint) };
    if (type === 'PlayerGuessed') return { type: 'SubmitDuelGuess', by, guess: data.guess };
    if (type === 'HintsCorrected') {
      const corrections = data.corrections.map((each) => ({ ...each, hint: asPlusMinus(each.hint) }));
      return { type: 'CorrectDuelHints', by, corrections };
    }
    return type === 'DuelEnded' && data.ending === 'RESIGNED' ? { type: 'ResignDuel', by } : null;
  },

  dealer,
};

function dealer(hearing: Hearing<DuelEvent>, duel: Duel): DuelDealer {
  const { event, next } = hearing;
  return {
    hint: (guess) =>
      hearHint(hearing, guess, {
        seat: SOLO_SEAT,
        numbers: allowedNumbers(duel.rules.allowLeadingZero),
        clues: cluesIn(duel.playerGuesses),
        hint: event.type === 'PlayerGuessed' ? event.data.hint : null,
      }),
    // The computer always guesses in a command's second event. If that is missing, so is anything to compare.
    guess: () => {
      if (next?.type !== 'ComputerGuessed') return '';
      const expected = owed(duel, next.data.guess);
      return expected ? hearing.object(next, expected, quote(next.data.guess)) : next.data.guess;
    },
    open: () => hearing.open(SOLO_SEAT),
  };
}

/** What the computer should have guessed, if the rules forbid this. Which legal guess it picks is its own affair. */
function owed(duel: Duel, guess: string): string | null {
  const { level, allowLeadingZero } = duel.rules;
  if (!allowedNumbers(allowLeadingZero).includes(guess)) return 'the computer to guess an allowed number';
  if (level === 'CASUAL') {
    return candidatesOf(duel).includes(guess)
      ? null
      : 'the casual computer to guess a number that fits the hints';
  }
  const overdue = duel.corrected === 0 && duel.computerGuesses.length === MOST_PERFECT_GUESSES;
  return overdue ? `the perfect computer to need at most ${MOST_PERFECT_GUESSES} guesses` : null;
}
