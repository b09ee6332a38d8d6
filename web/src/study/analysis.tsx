import { useEffect, useState, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { latest } from '../../../src/event-sourcing/domain/stream.js';
import { ROUNDING } from '../../../src/games/domain/candidates.js';
import type { Game } from '../../../src/games/domain/game.js';
import type { Search } from '../../../src/games/domain/review.js';
import { credentialsOf, seatChoice } from '../device/credentials.js';
import { useStored } from '../device/storage.js';
import { Name } from '../parts/names.js';
import { ErrorMessage } from '../parts/error-message.js';
import { asText } from './as-text.js';
import { Chart, type Review } from './chart.js';

interface AnalysisProps {
  readonly history: readonly Game[];
  readonly version: number;
  readonly onPick: (version: number) => void;
}

/** How well one seat guessed: the one that the address names, or else this device's own. */
export function Analysis({ history, version, onPick }: AnalysisProps): ReactElement | null {
  const [parameters] = useSearchParams();
  const [chosen, setChosen] = useState(Number(parameters.get('seat')));
  const { streamId: gameId, decider, state } = latest(history);
  const { tokens } = useStored(credentialsOf(gameId));
  const played = useStored(seatChoice(gameId));
  if (!decider.searchOf) return null;

  const seats = state.playerNames.map((name, index) => ({
    name,
    seat: index + 1,
    search: decider.searchOf?.(state, index + 1) ?? null,
  }));
  const own = seats.filter(({ seat }) => tokens[seat] !== undefined);
  const usual = own.length > 0 ? own : seats;
  const shown =
    seats.find(({ seat }) => seat === chosen) ??
    own.find(({ seat, search }) => seat === played && search) ??
    usual.find(({ search }) => search?.guesses.length) ??
    usual[0];
  if (!shown) return null;
  const guesses = guessesOf(history, shown.seat);

  return (
    <section className="card analysis" aria-label="Analysis">
      <div className="card-head">
        <h2>
          Analysis for <Name name={asText(shown.name)} />
        </h2>
        {seats.length > 1 && (
          <div className="segments" role="group" aria-label="Player">
            {seats.map(({ name, seat }) => (
              <button key={seat} aria-pressed={seat === shown.seat} onClick={() => setChosen(seat)}>
                <Name name={asText(name)} />
              </button>
            ))}
          </div>
        )}
      </div>
      {shown.search && guesses.length > 0 ? (
        <SearchReview
          key={shown.seat}
          search={shown.search}
          versions={guesses.map((guess) => guess.version)}
          endsUnanswered={guesses.some(({ event: { data } }) => 'hint' in data && data.hint === null)}
          version={version}
          onPick={onPick}
        />
      ) : (
        <p className="empty">
          {shown.search
            ? 'This turn ended without a guess.'
            : 'Guesses are analysed once their turn has ended.'}
        </p>
      )}
    </section>
  );
}

interface SearchReviewProps extends Omit<AnalysisProps, 'history'> {
  readonly search: Search;
  /** The version at which each guess was made. */
  readonly versions: readonly number[];
  /** Whether the last guess was a miss that got no hint. */
  readonly endsUnanswered: boolean;
}

function SearchReview({
  search,
  versions,
  endsUnanswered,
  version,
  onPick,
}: SearchReviewProps): ReactElement {
  const reviews = useReviews(search);
  if (reviews === null)
    return <ErrorMessage message="The analysis could not be loaded. Reload to try again." />;
  if (!reviews) return <p className="empty">Working out the best guesses…</p>;
  const made = versions.filter((each) => each <= version).length;

  return (
    <div className="halves">
      <Chart reviews={reviews} made={made} />
      <div>
        <table>
          <thead>
            <tr>
              {['Guess', 'Left', 'Skill', 'Luck', 'Best'].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody translate="no">
            {reviews.map((review, index) => (
              <tr key={review.number} className={review.number === made ? 'current' : ''}>
                <th scope="row">
                  <button onClick={() => onPick(versions[index] ?? version)}>{review.guess}</button>
                </th>
                <td>{review.candidatesAfter.toLocaleString('en')}</td>
                <td>{Math.floor(100 * skillOf(review))}%</td>
                <td>{(review.actualBits - review.expectedBits).toLocaleString('en', SIGNED)}</td>
                <td>{skillOf(review) === 1 ? review.guess : review.bestGuess}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {endsUnanswered && (
          <p className="footnote">
            The last guess missed, and got no hint. It is scored by the hint that it would have got.
          </p>
        )}
        <p className="footnote">
          Left is how many numbers still fitted. Best is the guess that could be expected to leave the fewest,
          and Skill is how close yours came to it. Luck is how much better the hint was than expected, in
          halvings: +1.0 left half as many numbers, and −1.0 twice as many.
        </p>
      </div>
    </div>
  );
}

const SIGNED = { signDisplay: 'exceptZero', minimumFractionDigits: 1, maximumFractionDigits: 1 } as const;

/** With one number left no guess can reveal anything, and the skill is to try that number. */
function skillOf({ expectedBits, bestExpectedBits, wasPossible }: Review): number {
  if (bestExpectedBits === 0) return Number(wasPossible);
  return expectedBits > bestExpectedBits - ROUNDING ? 1 : expectedBits / bestExpectedBits;
}

function guessesOf(history: readonly Game[], seat: number): Game[] {
  const isGuess = ({ event: { type, data } }: Game): boolean =>
    type === 'PlayerGuessed' || (type === 'GuessSubmitted' && 'seat' in data && data.seat === seat);
  return history.filter(isGuess);
}

/** Null if the worker could not run. */
function useReviews(search: Search): readonly Review[] | null | undefined {
  const [reviews, setReviews] = useState<readonly Review[] | null>();
  const text = JSON.stringify(search);
  useEffect(() => {
    const worker = new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Review[]>) => setReviews(data);
    worker.onerror = () => setReviews(null);
    worker.postMessage(JSON.parse(text));
    return () => worker.terminate();
  }, [text]);
  return reviews;
}
