import type { ReactElement } from 'react';
import { GamesDocument } from '../api/operations.generated.js';
import { orStandIn, typedName } from '../device/name.js';
import { useStored } from '../device/storage.js';
import { Name } from '../parts/names.js';
import { GameLine } from './game-line.js';
import { Pages } from './pages.js';
import { Search, useParameter } from './search.js';
import { Statistics } from './statistics.js';

const PAGE = 8;

/** One name's statistics and games, or everyone's statistics. */
export function Player(): ReactElement {
  const [name, setName] = useParameter('player');
  const ownName = orStandIn(useStored(typedName));
  return (
    <section className="card" aria-label="Statistics">
      <div className="card-head">
        <h2>Statistics for {name ? <Name name={name} /> : 'everyone'}</h2>
        <Search label="Player's name" value={name} onSearch={setName} />
      </div>
      <div className="halves">
        <Statistics key={name} playerName={name || null} />
        <div>
          <h3>Past games</h3>
          {name ? (
            <ul key={name} className="lines" aria-label="Past games">
              <Pages
                query={GamesDocument}
                variables={{ filter: { playerName: name }, first: PAGE }}
                line={(game) => <GameLine key={game.gameId} game={game} />}
                empty="No listed game has a player of that name."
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
