import { useEffect, useState, type ReactElement } from 'react';
import { cancellable, query } from '../api/client.js';
import { useConnections } from '../api/connection.js';
import { follow } from '../api/follow.js';
import { GamesDocument, LobbyChangedDocument, type ListedFragment } from '../api/operations.generated.js';
import { GameLine } from './game-line.js';

const MOST_SHOWN = 10;

/** The newest games, as they are created, joined and ended. */
export function Lobby(): ReactElement {
  const [games, setGames] = useState<readonly ListedFragment[]>();
  useEffect(
    () =>
      follow(
        LobbyChangedDocument,
        () => ({}),
        ({ lobbyChanged }) => setGames((known) => merged(known, [lobbyChanged])),
      ),
    [],
  );

  // This subscription has no version to resume from, so the list is read again whenever the socket opens.
  const connections = useConnections();
  useEffect(
    () =>
      cancellable(async (signal) => {
        const { data } = await query(GamesDocument, { first: MOST_SHOWN }, signal);
        setGames((known) => merged(known, data?.page.nodes ?? []));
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
