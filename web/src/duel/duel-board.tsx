import type { ReactElement } from 'react';
import { allowedNumbers } from '../../../src/games/domain/numbers.js';
import type { DuelFragment } from '../api/operations.generated.js';
import { GuessRow, SentRows } from '../parts/guess-row.js';
import { HintView } from '../parts/hint.js';
import { Name } from '../parts/names.js';
import { Verbatim } from '../parts/verbatim.js';
import type { PendingDuel } from './pending.js';

interface DuelBoardProps {
  readonly duel: DuelFragment;
  readonly crossedOut?: string;
  /** Shows the person's moves that are on their way, and makes their hints buttons that mend. */
  readonly play?: PendingDuel & { readonly mended: number | null; readonly mend: (round: number) => void };
  /** Whether a screen reader is told of each new guess. */
  readonly live?: boolean;
}

export function DuelBoard({ duel, crossedOut, play, live = false }: DuelBoardProps): ReactElement {
  const { candidatesLeft, computerSecret } = duel;
  const all = allowedNumbers(duel.rules.allowLeadingZero).length;
  return (
    <div className="duel">
      <div className="card" role="group" aria-label="The computer's guesses">
        <h2>Computer</h2>
        <p className="muted">
          <b>{candidatesLeft.toLocaleString('en')}</b> {candidatesLeft === 1 ? 'number' : 'numbers'} left
        </p>
        {/* By the logarithm, as each hint divides the numbers by about as much as the last. */}
        <span className="meter">
          <span style={{ width: `${(100 * Math.log(candidatesLeft + 1)) / Math.log(all + 1)}%` }} />
        </span>
        <ol className="rows" aria-live={live ? 'polite' : 'off'}>
          {(play ?? duel).computerGuesses.map(({ round, guess, hint }) => (
            <GuessRow key={round} guess={guess} hint={hint} notation="plusMinus">
              {!hint ? (
                <span className="hint asked">?</span>
              ) : play ? (
                <button
                  className={play.sentRounds.includes(round) ? 'mend sent' : 'mend'}
                  aria-pressed={play.mended === round}
                  onClick={() => play.mend(round)}
                >
                  <span className="unseen">Mend round {round}:</span>
                  <HintView hint={hint} notation="plusMinus" />
                </button>
              ) : undefined}
            </GuessRow>
          ))}
        </ol>
      </div>
      <div className="card" role="group" aria-label="The player's guesses">
        <h2>
          <Name name={duel.playerNames[0]} />
        </h2>
        <p className="muted">
          {computerSecret.value === null ? (
            "Seeking the computer's"
          ) : (
            <>
              The computer's was <Verbatim text={computerSecret.value} />
            </>
          )}
        </p>
        <span className="meter plain" />
        <ol className="rows" aria-live={live ? 'polite' : 'off'}>
          {duel.playerGuesses.map(({ round, guess, hint }) => (
            <GuessRow key={round} guess={guess} hint={hint} notation="plusMinus" crossedOut={crossedOut} />
          ))}
        </ol>
        {play?.sentGuess && <SentRows guesses={[play.sentGuess]} />}
      </div>
    </div>
  );
}
