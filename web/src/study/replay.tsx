import { Suspense, useEffect, useRef, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { Boards } from '../contest/boards.js';
import { tab, useStored } from '../device/storage.js';
import { DuelBoard } from '../duel/duel-board.js';
import { MatchAt } from '../match/lazy.js';
import { PairsBoard } from '../pairs/pairs-board.js';
import { Icon, type IconName } from '../parts/icon.js';
import { isTypingElsewhere } from '../parts/keyboard.js';
import { Analysis } from './analysis.js';
import { EventList, Story } from './event-list.js';
import { viewOf, type BuiltInGame, type Examined } from './examine.js';
import { isInView, scrollToMove } from './scroll-to-move.js';

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Replay({
  examined: { events, history, report, subject },
}: {
  readonly examined: Examined;
}): ReactElement {
  const count = history.length;
  const log = events[0]?.hash ?? '';
  // At the end it has no version of its own, and so follows a game that is still being played.
  const place = tab.item<{ log: string; version: number } | null>('replay', null);
  const kept = useStored(place);
  const version = kept?.log === log ? Math.min(kept.version, count) : count;
  const game = history[version - 1];
  const position = useRef<HTMLDivElement>(null);
  const show = (wanted: number): void => {
    // The move has to be drawn before the page can scroll to it.
    flushSync(() => place.write(wanted >= count ? null : { log, version: Math.max(1, wanted) }));
    const shown = history[Math.min(Math.max(wanted, 1), count) - 1];
    if (position.current && shown) scrollToMove(position.current, shown);
  };

  // A live game's new move is followed too, unless the reader has scrolled away from the boards.
  const followed = useRef(count);
  useEffect(() => {
    const isNew = count > followed.current && version === count;
    followed.current = count;
    if (isNew && game && position.current && isInView(position.current)) scrollToMove(position.current, game);
  }, [count, version, game]);

  useEffect(() => {
    const step = (event: KeyboardEvent): void => {
      const by = STEPS[event.key];
      if (!by || event.altKey || event.metaKey || isTypingElsewhere(event.target)) return;
      event.preventDefault();
      show(version + by);
    };
    addEventListener('keydown', step);
    return () => removeEventListener('keydown', step);
  });

  if (!game) return <p className="empty">The first event is at fault, so there is nothing to replay.</p>;
  const button = (name: IconName, label: string, to: number): ReactElement => (
    <button
      className="button square"
      aria-label={label}
      aria-disabled={Math.min(Math.max(to, 1), count) === version}
      onClick={() => show(to)}
    >
      <Icon name={name} />
    </button>
  );

  return (
    <div className="replay">
      <div className="scrubber">
        {button('first', 'First event', 1)}
        {button('previous', 'Previous event', version - 1)}
        <input
          type="range"
          aria-label="Version"
          aria-valuetext={`${version} of ${count}`}
          min={1}
          max={count}
          value={version}
          onChange={({ target }) => show(target.valueAsNumber)}
        />
        {button('next', 'Next event', version + 1)}
        {button('last', 'Last event', count)}
        <p role="status">
          <b>
            {version} of {count}
          </b>{' '}
          <Story game={game} />
        </p>
      </div>
      <div className="replay-body">
        <div ref={position} className="position">
          {report.unchecked === undefined ? (
            <Board game={viewOf(game)} />
          ) : (
            subject.servedAs && (
              <Suspense>
                <MatchAt gameId={subject.servedAs} version={version} />
              </Suspense>
            )
          )}
        </div>
        <EventList history={history} version={version} cutShort={count < events.length} onPick={show} />
      </div>
      <Analysis history={history} version={version} onPick={show} />
    </div>
  );
}

function Board({ game }: { readonly game: BuiltInGame }): ReactElement {
  switch (game.__typename) {
    case 'Contest':
      return <Boards turns={game.turns} />;
    case 'Duel':
      return <DuelBoard duel={game} />;
    case 'Pairs':
      return <PairsBoard pairs={game} />;
  }
}
