import { useState, type ReactElement } from 'react';
import { useQuery } from 'urql';
import { inWords } from '../api/client.js';
import { GamesDocument } from '../api/operations.generated.js';
import { orStandIn, typedName } from '../device/name.js';
import { useStored } from '../device/storage.js';
import { Trouble } from '../parts/trouble.js';
import { GameLine } from './game-line.js';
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
        <h2>Statistics for {name ? <bdi>{name}</bdi> : 'everyone'}</h2>
        <Search label="Player's name" value={name} onSearch={setName} />
      </div>
      <div className="halves">
        <Statistics playerName={name || null} />
        <div>
          <h3>Past games</h3>
          {name ? (
            <ul key={name} className="lines" aria-label="Past games">
              <PastGames playerName={name} after={null} />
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

/** One page of a list, and on request the pages after it. */
function PastGames({
  playerName,
  after,
}: {
  readonly playerName: string;
  readonly after: string | null;
}): ReactElement | null {
  const [{ data, error }] = useQuery({
    query: GamesDocument,
    variables: { filter: { playerName }, first: PAGE, after },
  });
  const [wantsMore, setWantsMore] = useState(false);
  if (error)
    return (
      <li>
        <Trouble message={inWords(error)} />
      </li>
    );
  if (!data) return null;

  const { nodes, pageInfo } = data.games;
  return (
    <>
      {nodes.length === 0 && <li className="empty">No listed game has a player of that name.</li>}
      {nodes.map((game) => (
        <GameLine key={game.gameId} game={game} />
      ))}
      {wantsMore && <PastGames playerName={playerName} after={pageInfo.endCursor} />}
      {!wantsMore && pageInfo.hasNextPage && (
        <li>
          <button className="button quiet" onClick={() => setWantsMore(true)}>
            Older games
          </button>
        </li>
      )}
    </>
  );
}
