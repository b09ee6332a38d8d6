import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { SeatedPlayersDocument, type GameFragment } from '../api/operations.generated.js';
import { usePolled } from '../api/use-polled.js';
import { Name } from '../parts/names.js';
import { PlayerTag } from './player-tag.js';

const HOUR_MS = 3_600_000;

/** Says which seats are players' and which are guests', since anyone can sit down under any name. Nothing, if all are guests. */
export function SeatedPlayers({
  game: { gameId, playerNames },
}: {
  readonly game: GameFragment;
}): ReactElement | null {
  const seated = usePolled(SeatedPlayersDocument, { gameId }, HOUR_MS, playerNames.length).data
    ?.seatedPlayers;
  if (!seated?.some(Boolean)) return null;
  return (
    <ul className="seated" aria-label="Who is playing">
      {seated.map((player, index) => (
        <li key={index}>
          {player ? (
            <Link href={`/players/${player.id}`}>
              <Name name={playerNames[index]} /> <PlayerTag id={player.id} />
            </Link>
          ) : (
            <>
              <Name name={playerNames[index]} /> <span className="badge">Guest</span>
            </>
          )}
        </li>
      ))}
    </ul>
  );
}
