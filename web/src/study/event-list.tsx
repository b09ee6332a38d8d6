import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import type { Game } from '../../../src/games/domain/game.js';
import { duration } from '../../../src/games/domain/words.js';
import { asText } from './as-text.js';
import { Sentence } from './sentence.js';

/** An event in one line, without what the board draws anyway. */
export function Story({ game: { decider, state, event } }: { readonly game: Game }): ReactElement {
  const [line = ''] = decider.tell(state, event);
  return <Sentence text={asText(line).replace(/ [^.]*:$/, '')} names={state.playerNames} />;
}

interface EventListProps {
  readonly history: readonly Game[];
  readonly version: number;
  /** Whether the log goes on, with an event that is at fault. */
  readonly cutShort: boolean;
  readonly onPick: (version: number) => void;
}

export function EventList({ history, version, cutShort, onPick }: EventListProps): ReactElement {
  const stories = useMemo(() => history.map((game) => <Story game={game} />), [history]);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Only the list scrolls: `scrollIntoView` would move the page too.
    const item = list.current?.querySelector<HTMLElement>('[aria-current=step]');
    if (item) list.current?.scrollTo(0, item.offsetTop - list.current.clientHeight / 2);
  }, [version]);
  const event = history[version - 1]?.event;

  return (
    <section className="card events">
      <h2>Events</h2>
      <ol ref={list} aria-label="Events">
        {history.map((game, index) => (
          <li key={game.version}>
            <button
              aria-current={game.version === version && 'step'}
              tabIndex={game.version === version ? 0 : -1}
              onClick={() => onPick(game.version)}
            >
              <span className="muted">{game.version}</span>
              {stories[index]}
              <span className="muted">{duration(game.updatedAt - game.createdAt)}</span>
            </button>
          </li>
        ))}
      </ol>
      {cutShort && (
        <p className="finding">Event {history.length + 1} is at fault, so the replay stops here.</p>
      )}
      <details>
        <summary>This event as it was logged</summary>
        <pre translate="no">{JSON.stringify(event, null, 2)}</pre>
      </details>
    </section>
  );
}
