import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import type { Game } from '../../../src/rules/game.js';
import { asCwp } from '../../../src/rules/hint.js';
import { duration } from '../../../src/rules/words.js';
import { asText } from './as-text.js';

/** An event in one line, without what the board draws anyway, and with hints written as they are there. */
export function storyOf({ decider, state, event }: Game): string {
  const [line = ''] = decider.tell(state, event);
  const story = asText(line).replace(/ [^.]*:$/, '');
  const name = state.playerNames[0] ?? '';
  if (decider.kind !== 'DUEL' || !story.startsWith(name)) return story;
  const inCwp = (_: string, correct: string, misplaced: string): string =>
    asCwp({ correct: +correct, misplaced: +misplaced });
  return name + story.slice(name.length).replace(/\+(\d) -(\d)/g, inCwp);
}

interface EventListProps {
  readonly history: readonly Game[];
  readonly version: number;
  /** Whether the log goes on, with an event that is at fault. */
  readonly cutShort: boolean;
  readonly onPick: (version: number) => void;
}

export function EventList({ history, version, cutShort, onPick }: EventListProps): ReactElement {
  const stories = useMemo(() => history.map(storyOf), [history]);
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
              <span>{stories[index]}</span>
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
        <pre>{JSON.stringify(event, null, 2)}</pre>
      </details>
    </section>
  );
}
