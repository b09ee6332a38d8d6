import { useEffect, useRef, useState, type ReactElement } from 'react';
import { sleep } from '../../../src/lib/client/retry.js';
import { cancellable, query } from '../api/client.js';
import { useConnections } from '../api/connection.js';
import { follow } from '../api/follow.js';
import { GamesDocument, LobbyChangedDocument, type ListedFragment } from '../api/operations.generated.js';
import { GameLine } from './game-line.js';

const MOST_SHOWN = 10;
const READ_AGAIN_MS = 15_000;

/** The newest games, as they are created, joined and ended. */
export function Lobby(): ReactElement {
  const [games, setGames] = useState<readonly ListedFragment[]>();
  const shown = useRef(games);
  useEffect(() => void (shown.current = games), [games]);
  useEffect(
    () =>
      follow(
        LobbyChangedDocument,
        () => ({}),
        ({ lobbyChanged }) => setGames((known) => merged(known, [lobbyChanged])),
      ),
    [],
  );

  // This subscription has no version to resume from and tells of no erasure, so the list is read again too.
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
          await sleep(READ_AGAIN_MS, signal);
        }
      }),
    [connections],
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
  const created = ({ createdAt }: ListedFragment): number => new Date(createdAt).getTime();
  return [...byId.values()].sort((a, b) => created(b) - created(a)).slice(0, MOST_SHOWN);
}
