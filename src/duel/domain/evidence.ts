import type { AuditContext, Evidence } from '../../games/domain/audit/evidence.js';
import { isHint, plainly, quote } from '../../games/domain/audit/finding.js';
import { auditedHint } from '../../games/domain/audit/hints.js';
import * as shape from '../../games/domain/audit/shapes.js';
import { cluesIn } from '../../games/domain/candidates.js';
import { asPlusMinus } from '../../games/domain/hint.js';
import { allowedNumbers } from '../../games/domain/numbers.js';
import { commitmentIn, SOLO_SEAT, soloMentions, soloStart } from '../../games/domain/solo.js';
import { isRanked } from '../../games/domain/terms.js';
import type { DuelDealer } from './dealer.js';
import type { DuelCommand } from './decider.js';
import type { DuelEvent } from './events.js';
import { isUsual, openDuel, RULES_VERSION } from './start.js';
import { candidatesOf, newDuel, type Duel } from './state.js';

const MOST_PERFECT_GUESSES = 7;

const { fields, hint, oneOf, text, whole } = shape;
const side = oneOf('COMPUTER', 'PLAYER');
const answer = fields({ round: whole, hint });

export const duelEvidence: Evidence<Duel, DuelEvent, DuelCommand, DuelDealer> = {
  shapes: {
    DuelStarted: soloStart(
      RULES_VERSION,
      fields({ level: oneOf('CASUAL', 'PERFECT'), firstToGuess: side, allowLeadingZero: shape.flag }),
    ),
    ComputerGuessed: fields({ round: whole, guess: text }),
    PlayerAnswered: answer,
    PlayerGuessed: fields({ round: whole, guess: text, hint }),
    HintsCorrected: fields({ corrections: shape.listOf(answer) }),
    DuelEnded: fields({ winner: side, ending: oneOf('FOUND', 'RESIGNED', 'ABANDONED'), ...shape.opening }),
  },

  wording: {
    events: {
      DuelStarted: ({ player }) => `the opening of ${player}'s duel`,
      ComputerGuessed: ({ data }) => `the computer's ${guessIn(data)}`,
      PlayerAnswered: ({ player, data }) =>
        `${player}'s answer${isHint(data.hint) ? ` (${asPlusMinus(data.hint)})` : ''} to the computer's guess ${plainly(data.round)}`,
      PlayerGuessed: ({ player, data }) => `${player}'s ${guessIn(data)}`,
      HintsCorrected: ({ player }) => `${player}'s correction of a hint`,
      DuelEnded: ({ player }) => `the end of ${player}'s duel`,
    },
    fields: {
      round: 'round number',
      guess: 'guess',
      corrections: 'correction',
      winner: 'winner',
      ending: 'result',
    },
    refusals: {
      INVALID_GUESS: 'is not a guess that the rules allow',
      INVALID_HINT: 'has a hint that no guess can get',
      CONTRADICTORY_HINT: 'contradicts the other hints given to the computer, so one of them was changed',
      NOT_YOUR_TURN: 'comes out of turn',
    },
    secret: () => "the computer's number",
    hint: asPlusMinus,
  },

  mentions: soloMentions,

  allows: (secret, { type, data }) =>
    allowedNumbers(type === 'DuelStarted' && data.rules.allowLeadingZero).includes(secret),

  reopen: (context) => {
    const { type, data } = context.event;
    if (type !== 'DuelStarted') throw new Error(`A duel cannot open with ${type}.`);
    return openDuel({ ...data, ranked: isRanked(data, isUsual(data.rules)) }, dealer(context, newDuel(data)));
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

function dealer(context: AuditContext<DuelEvent>, duel: Duel): DuelDealer {
  const { event, next } = context;
  return {
    deal: () => commitmentIn(event),
    hint: (guess) =>
      auditedHint(context, guess, {
        seat: SOLO_SEAT,
        numbers: allowedNumbers(duel.rules.allowLeadingZero),
        clues: cluesIn(duel.playerGuesses),
        hint: event.type === 'PlayerGuessed' ? event.data.hint : null,
      }),
    // The computer always guesses in a command's second event. If that is missing, so is anything to compare.
    guess: () => {
      if (next?.type !== 'ComputerGuessed') return '';
      const breach = breachIn(duel, next.data.guess);
      return breach
        ? context.fail(next, breach.fault, breach.expected, quote(next.data.guess))
        : next.data.guess;
    },
    open: () => context.open(SOLO_SEAT),
  };
}

/** How the computer's guess breaks the rules, if it does. Which legal guess it picks is its own affair. */
function breachIn(duel: Duel, guess: string): { fault: string; expected: string } | null {
  const { level, allowLeadingZero } = duel.rules;
  if (!allowedNumbers(allowLeadingZero).includes(guess))
    return {
      fault: 'is not a guess that the rules allow',
      expected: 'the computer to guess an allowed number',
    };
  if (level === 'CASUAL' && !candidatesOf(duel).includes(guess)) {
    return {
      fault: 'does not fit the hints that it was given, so it or one of them was changed',
      expected: 'the casual computer to guess a number that fits the hints',
    };
  }
  if (level === 'PERFECT' && duel.corrected === 0 && duel.computerGuesses.length === MOST_PERFECT_GUESSES) {
    return {
      fault: 'is more than the perfect computer ever needs',
      expected: `the perfect computer to need at most ${MOST_PERFECT_GUESSES} guesses`,
    };
  }
  return null;
}

/** A guess that the log lacks has no digits to show. */
function guessIn({ round, guess }: Readonly<Record<string, unknown>>): string {
  return `guess ${plainly(round)}${guess === '' ? '' : ` (${plainly(guess)})`}`;
}
