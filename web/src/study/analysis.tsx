import { useEffect, useState, type ReactElement } from 'react';
import type { Game } from '../../../src/rules/game.js';
import type { Search } from '../../../src/rules/review.js';
import { Trouble } from '../parts/trouble.js';
import { Chart, type Review } from './chart.js';

interface AnalysisProps {
  readonly history: readonly Game[];
  readonly version: number;
  readonly onPick: (version: number) => void;
}

/** How well each finished turn was played. */
export function Analysis({ history, version, onPick }: AnalysisProps): ReactElement | null {
  const [chosen, setChosen] = useState<number>();
  const last = history.at(-1);
  if (!last?.decider.searchOf) return null;
  const searches = last.state.playerNames.flatMap((name, index) => {
    const search = last.decider.searchOf?.(last.state, index + 1);
    return search?.guesses.length ? [{ name, seat: index + 1, search }] : [];
  });
  const shown = searches.find(({ seat }) => seat === chosen) ?? searches[0];

  return (
    <section className="card analysis" aria-label="Analysis">
      <div className="card-head">
        <h2>Analysis</h2>
        {searches.length > 1 && (
          <div className="segments" role="group" aria-label="Player">
            {searches.map(({ name, seat }) => (
              <button key={seat} aria-pressed={seat === shown?.seat} onClick={() => setChosen(seat)}>
                <bdi>{name}</bdi>
              </button>
            ))}
          </div>
        )}
      </div>
      {shown ? (
        <SearchReview
          key={shown.seat}
          search={shown.search}
          versions={guessVersions(history, shown.seat)}
          version={version}
          onPick={onPick}
        />
      ) : (
        <p className="empty">Guesses are analysed once their turn has ended.</p>
      )}
    </section>
  );
}

interface SearchReviewProps extends Omit<AnalysisProps, 'history'> {
  readonly search: Search;
  /** The version at which each guess was made. */
  readonly versions: readonly number[];
}

function SearchReview({ search, versions, version, onPick }: SearchReviewProps): ReactElement {
  const reviews = useReviews(search);
  if (reviews === null) return <Trouble message="The analysis could not be loaded. Reload to try again." />;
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
          <tbody>
            {reviews.map((review, index) => (
              <tr key={review.number} className={review.number === made ? 'current' : ''}>
                <th scope="row">
                  <button onClick={() => onPick(versions[index] ?? version)}>{review.guess}</button>
                </th>
                <td>{review.candidatesAfter.toLocaleString('en')}</td>
                <td>{Math.round(100 * skillOf(review))}%</td>
                <td>{(review.actualBits - review.expectedBits).toLocaleString('en', SIGNED)}</td>
                <td>{review.bestGuess}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <p className="footnote">
          Skill is how much a guess could be expected to reveal, as a share of the best guess. Luck is how
          many more halvings than expected it gave.
        </p>
      </div>
    </div>
  );
}

const SIGNED = { signDisplay: 'exceptZero', minimumFractionDigits: 1, maximumFractionDigits: 1 } as const;

/** With one number left no guess can reveal anything, and the skill is to try that number. */
function skillOf({ expectedBits, bestExpectedBits, wasPossible }: Review): number {
  return bestExpectedBits > 0 ? expectedBits / bestExpectedBits : Number(wasPossible);
}

function guessVersions(history: readonly Game[], seat: number): number[] {
  const isGuess = ({ event: { type, data } }: Game): boolean =>
    type === 'PlayerGuessed' || (type === 'GuessSubmitted' && 'seat' in data && data.seat === seat);
  return history.filter(isGuess).map(({ version }) => version);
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
