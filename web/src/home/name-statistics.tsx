import { useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { GamesDocument, StatisticsDocument } from '../api/operations.generated.js';
import { usePolled } from '../api/use-polled.js';
import { orStandIn, typedName } from '../device/name.js';
import { useStored } from '../device/storage.js';
import { Name } from '../parts/names.js';
import { Pages } from '../parts/pages.js';
import { ErrorMessage } from '../parts/error-message.js';
import { GameLine } from './game-line.js';
import { Search, useParameter } from './search.js';
import { Statistics } from './statistics.js';

const PAGE = 8;
const POLL_MS = 5000;

/** One name's statistics and games, or everyone's statistics. It waits behind a button, unless the address has a name. */
export function NameStatistics(): ReactElement {
  const [name, setName] = useParameter('player');
  const ownName = orStandIn(useStored(typedName));
  const card = useRef<HTMLElement>(null);
  const [isOpen, setIsOpen] = useState(false);
  if (name && !isOpen) setIsOpen(true);
  const open = (): void => {
    flushSync(() => setIsOpen(true));
    card.current?.focus();
  };
  if (!isOpen)
    return (
      <button className="button quiet" onClick={open}>
        Show statistics
      </button>
    );
  return (
    <section ref={card} tabIndex={-1} className="card" aria-label="Statistics">
      <div className="card-head">
        <h2>Statistics for {name ? <Name name={name} /> : 'everyone'}</h2>
        <Search label="Player's name" placeholder="A whole name" value={name} onSearch={setName} />
      </div>
      <div className="halves">
        <Counts key={name} playerName={name || null} />
        <div>
          <h3>Past games</h3>
          {name ? (
            <ul key={name} className="lines" aria-label="Past games">
              <Pages
                query={GamesDocument}
                variables={{ filter: { playerName: name }, first: PAGE }}
                line={(game) => <GameLine key={game.gameId} game={game} />}
                empty="No listed game has a player of that name. Type the whole name."
                more="Older games"
              />
            </ul>
          ) : (
            <div className="empty">
              <p>Look up a name to see its games.</p>
              <button className="button" onClick={() => setName(ownName)}>
                Show mine
              </button>
            </div>
          )}
        </div>
      </div>
    </section>
  );
}

function Counts({ playerName }: { readonly playerName: string | null }): ReactElement {
  const { data, error } = usePolled(StatisticsDocument, { playerName }, POLL_MS);
  return data ? (
    <Statistics statistics={data.statistics} />
  ) : (
    <div>
      <ErrorMessage message={error?.message} />
    </div>
  );
}
