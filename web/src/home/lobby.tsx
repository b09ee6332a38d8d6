import { type ReactElement, useEffect, useReducer, useRef, useState } from 'react';
import { sleep } from '../../../src/lib/client/retry.js';
import { cancellable, query } from '../api/client.js';
import { useConnections } from '../api/connection.js';
import { follow } from '../api/follow.js';
import { GamesDocument, GamesUpdatedDocument, type ListedFragment } from '../api/operations.generated.js';
import { GameLine } from './game-line.js';

const MOST_SHOWN = 10;
const READ_AGAIN_MS = 15_000;

/** The newest games, as they change. */
export function Lobby(): ReactElement {
  const [games, setGames] = useState<readonly ListedFragment[]>();
  const shown = useRef(games);
  useEffect(() => void (shown.current = games), [games]);
  const [removals, countRemoval] = useReducer((count: number) => count + 1, 0);
  // Or a busy site would send the moves of all its games.
  const [createdAfter, setCreatedAfter] = useState<string>();
  useEffect(
    () =>
      follow(
        GamesUpdatedDocument,
        () => ({ filter: { createdAfter } }),
        ({ gamesUpdated: { gameId, game } }) => {
          if (game) setGames((known) => merged(known, [game]));
          else if (shown.current?.some((each) => each.gameId === gameId)) {
            setGames((known) => known?.filter((each) => each.gameId !== gameId));
            countRemoval();
          }
        },
      ),
    [createdAfter],
  );
  // This subscription has no version to resume from, so the list is read again too.
  const connections = useConnections();
  useEffect(
    () =>
      cancellable(async (signal) => {
        for (;;) {
          const before = new Set(shown.current);
          const { data } = await query(GamesDocument, { first: MOST_SHOWN }, signal);
          const isKept = (game: ListedFragment): boolean =>
            !data || !before.has(game) || data.page.nodes.some(({ gameId }) => gameId === game.gameId);
          setGames((known) => merged(known?.filter(isKept), data?.page.nodes ?? []));
          const oldest = data?.page.nodes[MOST_SHOWN - 1];
          setCreatedAfter(oldest && new Date(created(oldest) - 1).toISOString());
          await sleep(READ_AGAIN_MS, signal);
        }
      }),
    [connections, removals],
  );

  return (
    <section className="card" aria-label="Lobby">
      <div className="card-head">
        <h2>Lobby</h2>
        <span className="muted">Open any game to watch it</span>
      </div>
      {games?.length === 0 && <p className="empty">No games yet. Yours can be the first.</p>}
      <ul className="lines">
        {games?.map((game) => (
          <GameLine key={game.gameId} game={game} />
        ))}
      </ul>
    </section>
  );
}

/** The list and the subscription overlap, and the higher version is the truer one. */
function merged(known: readonly ListedFragment[] = [], news: readonly ListedFragment[]): ListedFragment[] {
  const byId = new Map(
    [...known, ...news].sort((a, b) => a.version - b.version).map((game) => [game.gameId, game]),
  );
  return [...byId.values()].sort((a, b) => created(b) - created(a)).slice(0, MOST_SHOWN);
}

function created({ createdAt }: ListedFragment): number {
  return new Date(createdAt).getTime();
}
