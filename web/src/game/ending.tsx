import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { GameFragment } from '../api/operations.generated.js';
import { CopyButton } from '../parts/copy-button.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useSeating } from '../parts/use-seating.js';
import { LazyBoundary, Seal } from '../study/lazy.js';
import { resultText } from './result-text.js';
import { caveatOnPlayingAgain } from './unranked.js';

interface EndingProps {
  readonly game: GameFragment;
  /** Null if it cannot be played again from here. */
  readonly again: (() => Promise<GameFragment>) | null;
  readonly label?: ReactNode;
  /** What playing again would not count for. Left out, it is worked out from this game. */
  readonly caveat?: string | null;
  /** Stands above the buttons. */
  readonly summary?: ReactNode;
  /** News, as of a rematch, which is read out when it changes. */
  readonly children?: ReactNode;
}

/** What can be done with a game that is over. */
export function Ending({
  game,
  again,
  label = 'Play again',
  caveat = again && caveatOnPlayingAgain(game),
  summary,
  children,
}: EndingProps): ReactElement {
  const seating = useSeating();
  const group = useRef<HTMLDivElement>(null);
  // The group takes the focus, and not a button, so that one Enter too many does not leave the result.
  useEffect(() => {
    if (document.activeElement === document.body) group.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div ref={group} className="ending" role="group" aria-label="What next" tabIndex={-1}>
      {summary}
      <div className="actions">
        {again && (
          <button className="button primary" aria-busy={seating.isBusy} onClick={() => seating.run(again)}>
            <span>{label}</span>
          </button>
        )}
        <CopyButton label="Copy result" text={resultText(game)} />
        <Link className="button" href={`/games/${game.gameId}/replay`}>
          Review
        </Link>
      </div>
      {children !== undefined && (
        <p role="status" className="ending-note">
          {children}
        </p>
      )}
      {caveat && <p className="caveat">{caveat}</p>}
      <ErrorMessage message={seating.error} />
      <LazyBoundary quiet>
        <Seal game={game} />
      </LazyBoundary>
    </div>
  );
}
