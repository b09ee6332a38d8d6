import { fitting, type Clue } from '../candidates.js';
import { hintFor, type Hint } from '../hint.js';
import type { AuditContext } from './evidence.js';
import { firstDifference, quote } from './finding.js';

/** One seat's guessing so far, and the hint that the log says its next guess got: null for a miss with none. */
export interface ClaimedHint {
  readonly seat: number;
  readonly numbers: readonly string[];
  readonly clues: readonly Clue[];
  readonly hint: Hint | null;
}

/** The true hint or, while the secret is not published, the claimed one if any secret could have given it. */
export function auditedHint<Event>(context: AuditContext<Event>, guess: string, claim: ClaimedHint): Hint {
  const { seat, numbers, clues, hint } = claim;
  const secret =
    context.secret(seat) ??
    fitting(numbers, clues).find((number) =>
      hint ? !firstDifference(hintFor(number, guess), hint) : number !== guess,
    );
  if (secret !== undefined) return hintFor(secret, guess);
  return context.fail(
    context.event,
    'has a hint that no secret could give along with the earlier ones, so one of them is false',
    `a hint for ${guess} that some secret could give along with the earlier ones`,
    hint ? quote(hint) : 'none',
  );
}
