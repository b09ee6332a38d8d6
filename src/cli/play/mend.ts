import { readHint } from '../../rules/duel/typed-hint.js';
import { asPlusMinus, type Hint } from '../../rules/hint.js';
import { Refusal } from '../../rules/refusal.js';
import { countIn, plain, slip } from './answers.js';
import { styled, type Desk } from './desk.js';
import type { Match } from './match.js';
import {
  AnswerDuelGuessDocument,
  CorrectDuelHintsDocument,
  type DuelFragment,
  type DuelReplyFragment,
} from './operations.generated.js';

/** Hints that the server does not have yet, by round. */
type Drafts = Map<number, string>;

/**
 * Has the person change hints until they all agree: after an answer that was refused as a contradiction, or
 * because they asked to. Null if they change nothing after all.
 */
export async function mend(
  desk: Desk,
  match: Match<DuelFragment>,
  refused?: { readonly hint: Hint; readonly refusal: Refusal },
): Promise<DuelReplyFragment | Refusal | null> {
  const drafts: Drafts = new Map();
  const open = refused && match.game.computerGuesses.length;
  if (refused && open) drafts.set(open, asPlusMinus(refused.hint));

  for (let trouble = refused?.refusal; ;) {
    const given = match.game.computerGuesses.flatMap(({ round, guess, hint }) => {
      const text = drafts.get(round) ?? hint?.plusMinus;
      return text === undefined ? [] : [{ round, guess, text }];
    });
    if (given.length === 0) return slip('You have given no hint yet.');
    if (trouble) desk.warn(trouble.message);
    const { suspectRounds = [] } = (trouble?.details ?? {}) as { suspectRounds?: number[] };
    for (const { round, guess, text } of given) {
      if (suspectRounds.length > 0 && !suspectRounds.includes(round)) continue;
      desk.say([`  Round ${round}: you gave ${guess} the hint `, styled(['bold', 'cyan'], text)]);
    }

    const chosen = await desk.ask('Which round do you want to mend?', (typed) => {
      if (plain(typed) === '') return null;
      const round = given[(countIn(typed, given.length) ?? 0) - 1];
      if (round) return { ...round, hint: undefined };
      // The slip is most often in the hint just typed, so typing that one again is enough.
      const hint = readHint(typed);
      const last = given.at(-1);
      if (open && last && !(hint instanceof Refusal)) return { ...last, hint };
      return slip(`Type a round from 1 to ${given.length}, or nothing to go back.`);
    });
    if (!chosen) return null;
    const hint = chosen.hint ?? (await desk.ask(`The right hint for ${chosen.guess}:`, readHint));
    drafts.set(chosen.round, asPlusMinus(hint));

    const reply = await submit(match, drafts, open);
    if (!(reply instanceof Refusal) || reply.code !== 'CONTRADICTORY_HINT') return reply;
    trouble = reply;
  }
}

/** Corrections go together, since with two slips neither may agree alone. Then the open round is answered. */
async function submit(
  match: Match<DuelFragment>,
  drafts: Drafts,
  open: number | undefined,
): Promise<DuelReplyFragment | Refusal | null> {
  const corrections = [...drafts]
    .filter(
      ([round, hint]) => round !== open && hint !== match.game.computerGuesses[round - 1]?.hint?.plusMinus,
    )
    .map(([round, hint]) => ({ round, hint }));
  const corrected =
    corrections.length > 0 ? await match.send(CorrectDuelHintsDocument, { corrections }) : null;
  const hint = open && drafts.get(open);
  if (!hint || corrected instanceof Refusal || match.isOver()) return corrected;
  return match.send(AnswerDuelGuessDocument, { hint });
}
