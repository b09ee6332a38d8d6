import { readHint } from '../../duel/domain/typed-hint.js';
import { asPlusMinus, type Hint } from '../../games/domain/hint.js';
import type { Duel } from '../../lib/client.js';
import { Refusal } from '../../refusal.js';
import { countIn, invalidAnswer, plain } from './answers.js';
import { confirmHint } from './confirm-hint.js';
import { HELP } from './help.js';
import type { Match } from './match.js';
import { styled, type PlayerIO } from './player-io.js';

/** The hint that the person has given a guess of the computer's. */
interface Given {
  readonly round: number;
  readonly guess: string;
  readonly hint: string;
}

interface Change {
  readonly round: number;
  readonly hint: Hint;
}

/** Has the person change hints until they all agree, or go back. */
export class Mending {
  /** The hints typed here, by round, whether or not the server has taken them. */
  private readonly drafts = new Map<number, string>();
  /** The round whose answer was refused, and is still to be given. */
  private openRound: number | null = null;

  constructor(
    private readonly io: PlayerIO,
    private readonly match: Match<Duel>,
  ) {}

  onRequest(): Promise<Refusal | null> {
    return this.given().length > 0
      ? this.mend(null)
      : Promise.resolve(invalidAnswer('You have given no hint yet.'));
  }

  afterContradiction(answer: Hint, contradiction: Refusal): Promise<Refusal | null> {
    this.openRound = this.match.game.computerGuesses.length;
    this.drafts.set(this.openRound, asPlusMinus(answer));
    return this.mend(contradiction);
  }

  /** Gives a refusal that no other hint would cure, if there is one. */
  private async mend(contradiction: Refusal | null): Promise<Refusal | null> {
    this.show(contradiction);
    const change = await this.askChange();
    if (!change) return null;
    this.drafts.set(change.round, asPlusMinus(change.hint));
    const refusal = (await this.correct()) ?? (await this.answerAgain());
    return refusal?.code === 'CONTRADICTORY_HINT' ? this.mend(refusal) : refusal;
  }

  private given(): Given[] {
    return this.match.game.computerGuesses.flatMap(({ round, guess, hint: stored }) => {
      const hint = this.drafts.get(round) ?? stored?.plusMinus;
      return hint === undefined ? [] : [{ round, guess, hint }];
    });
  }

  private show(contradiction: Refusal | null): void {
    if (contradiction) this.io.warn(contradiction.message);
    const { suspectRounds = [] } = (contradiction?.details ?? {}) as { suspectRounds?: number[] };
    for (const { round, guess, hint } of this.given()) {
      if (suspectRounds.length > 0 && !suspectRounds.includes(round)) continue;
      this.io.say([`  Round ${round}: you gave ${guess} the hint `, styled(['bold', 'cyan'], hint)]);
    }
  }

  private async askChange(): Promise<Change | null> {
    const chosen = await this.io.ask('Which round do you want to mend?', HELP.roundToMend, (typed) =>
      this.readChoice(typed),
    );
    if (!chosen || !('guess' in chosen)) return chosen;
    const hint = await this.io.ask(`The right hint for ${chosen.guess}:`, HELP.mendedHint, (typed) =>
      plain(typed) === '' ? null : confirmHint(this.io, chosen.guess, readHint(typed)),
    );
    return hint && { round: chosen.round, hint };
  }

  private async readChoice(typed: string): Promise<Given | Change | Refusal | null> {
    if (plain(typed) === '') return null;
    const chosen = this.given().find(({ round }) => round === countIn(typed, Infinity));
    if (chosen) return chosen;
    // The mistake is most often in the hint just typed, so typing that anew will do. But `1 2` may mean two rounds.
    const hint = /^\d\W+\d$/.test(plain(typed)) ? null : readHint(typed);
    const open = this.given().find(({ round }) => round === this.openRound);
    if (!open || !hint || hint instanceof Refusal) {
      return invalidAnswer('Type the number of one round that you have answered, or nothing to go back.');
    }
    const meant = await confirmHint(this.io, open.guess, hint);
    return meant instanceof Refusal ? meant : { round: open.round, hint: meant };
  }

  /** Corrections go together, since with two slips neither may agree alone. */
  private async correct(): Promise<Refusal | null> {
    const stored = this.match.game.computerGuesses;
    const corrections = this.given()
      .filter(({ round, hint }) => round !== this.openRound && hint !== stored[round - 1]?.hint?.plusMinus)
      .map(({ round, hint }) => ({ round, hint }));
    if (corrections.length === 0) return null;

    const reply = await this.match.move('correctDuelHints', { corrections });
    if (!reply || reply instanceof Refusal) return reply;
    const mended = corrections.map(({ round, hint }) => `Round ${round} now has ${hint}.`);
    this.io.say(`${mended.join(' ')} A mended duel is not ranked.`);
    return null;
  }

  private async answerAgain(): Promise<Refusal | null> {
    const hint = this.given().find(({ round }) => round === this.openRound)?.hint;
    if (hint === undefined || this.match.isOver()) return null;
    const reply = await this.match.move('answerDuelGuess', { hint });
    return reply instanceof Refusal ? reply : null;
  }
}
