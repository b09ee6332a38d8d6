import { useEffect, type ReactElement } from 'react';
import type { GameFragment } from '../api/operations.generated.js';
import { Boards } from '../contest/boards.js';
import { tab, useStored } from '../device/storage.js';
import { DuelBoard } from '../duel/duel-board.js';
import { PairsBoard } from '../pairs/pairs-board.js';
import { Icon, type IconName } from '../parts/icon.js';
import { isTypingElsewhere } from '../parts/keyboard.js';
import { Analysis } from './analysis.js';
import { EventList, storyOf } from './event-list.js';
import { viewOf, type Examined } from './examine.js';

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Replay({ examined: { events, history } }: { readonly examined: Examined }): ReactElement {
  const count = history.length;
  const log = events[0]?.hash ?? '';
  // At the end it has no version of its own, and so follows a game that is still being played.
  const place = tab.item<{ log: string; version: number } | null>('replay', null);
  const kept = useStored(place);
  const version = kept?.log === log ? Math.min(kept.version, count) : count;
  const show = (wanted: number): void =>
    place.write(wanted >= count ? null : { log, version: Math.max(1, wanted) });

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

  const game = history[version - 1];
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
          {storyOf(game)}
        </p>
      </div>
      <div className="position">
        <Board game={viewOf(game)} />
      </div>
      <EventList history={history} version={version} cutShort={count < events.length} onPick={show} />
      <Analysis history={history} version={version} onPick={show} />
    </div>
  );
}

function Board({ game }: { readonly game: GameFragment }): ReactElement {
  switch (game.__typename) {
    case 'Contest':
      return <Boards turns={game.turns} />;
    case 'Duel':
      return <DuelBoard duel={game} />;
    case 'Pairs':
      return <PairsBoard pairs={game} />;
  }
}
