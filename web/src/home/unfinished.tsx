import { useEffect, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { counted } from '../../../src/games/domain/words.js';
import { follow } from '../api/follow.js';
import { GameProgressDocument, type GameProgressSubscription } from '../api/operations.generated.js';
import { isSeated, credentialsOf } from '../device/credentials.js';
import { noteOver, visits, type Visit } from '../device/receipts.js';
import { useStored } from '../device/storage.js';
import { Names } from '../parts/names.js';

const FIRST_SHOWN = 3;
// To the second, since nothing else may tell two games apart.
const STARTED = new Intl.DateTimeFormat(undefined, {
  weekday: 'short',
  hour: 'numeric',
  minute: 'numeric',
  second: 'numeric',
});

type Progress = GameProgressSubscription['gameUpdated'];

/** The way back to games that this device has a seat in. No list on the server has the unlisted ones. */
export function Unfinished({ exceptDaily }: { readonly exceptDaily?: string }): ReactElement | null {
  const open = useStored(visits).filter(
    ({ gameId, over, dailyDate }) =>
      !over && isSeated(credentialsOf(gameId).read()) && !(dailyDate && dailyDate === exceptDaily),
  );
  const [showsAll, setShowsAll] = useState(false);
  if (open.length === 0) return null;
  // Each one shown takes a subscription, and a whole class may share one address's limit on those.
  const shown = showsAll ? open : open.slice(0, FIRST_SHOWN);
  return (
    <nav className="unfinished" aria-label="Your unfinished games">
      <span className="muted">Go back to</span>
      <ul>
        {shown.map((visit) => (
          <li key={visit.gameId}>
            <UnfinishedGame visit={visit} />
          </li>
        ))}
      </ul>
      {open.length > FIRST_SHOWN && (
        <button className="button quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : 'Show all'}
        </button>
      )}
    </nav>
  );
}

/** It follows its game, which may go on or end without this device. */
function UnfinishedGame({
  visit: { gameId, type, playerNames, dailyDate },
}: {
  readonly visit: Visit;
}): ReactElement {
  const [game, setGame] = useState<Progress>();
  useEffect(
    () =>
      follow(
        GameProgressDocument,
        () => ({ gameId }),
        ({ gameUpdated }) => (gameUpdated.status === 'FINISHED' ? noteOver(gameId) : setGame(gameUpdated)),
        () => noteOver(gameId),
      ),
    [gameId],
  );
  return (
    <Link href={`/games/${gameId}`}>
      <span>
        <b>{dailyDate ? 'Daily' : type}</b> · <Names names={game?.playerNames ?? playerNames} />
      </span>
      <small>{game ? `${progressOf(game)} · ${STARTED.format(new Date(game.createdAt))}` : '…'}</small>
    </Link>
  );
}

function progressOf(game: Progress): string {
  switch (game.__typename) {
    case 'Contest': {
      const { tokens } = credentialsOf(game.gameId).read();
      const turn = game.turns.find(
        ({ seat, status }) => tokens[seat] && (status === 'WAITING' || status === 'PLAYING'),
      );
      if (!turn) return 'Waiting for the others';
      return turn.status === 'WAITING' ? 'Not started' : counted(turn.attempts.length, 'guess', 'guesses');
    }
    case 'Duel':
      return counted(game.playerGuesses.length, 'guess', 'guesses');
    case 'Pairs':
      return counted(game.revealed.length, 'card turned', 'cards turned');
  }
}
