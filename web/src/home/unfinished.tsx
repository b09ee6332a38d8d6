import { useCallback, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { counted } from '../../../src/games/domain/words.js';
import { follow } from '../api/follow.js';
import {
  GameProgressDocument,
  MyGamesDocument,
  type GameProgressSubscription,
} from '../api/operations.generated.js';
import { useOwnSeat } from '../api/use-own-seat.js';
import { usePolled } from '../api/use-polled.js';
import { useRematch } from '../api/use-rematch.js';
import { dailyDateOf } from '../daily/dates.js';
import { isSeated, credentialsOf, type Credentials } from '../device/credentials.js';
import { ownPlayer } from '../device/player.js';
import { noteOver, visits, type Visit } from '../device/receipts.js';
import { isRematch, sharedContests } from '../device/rematches.js';
import { useStored } from '../device/storage.js';
import { Countdown } from '../parts/countdown.js';
import { Names } from '../parts/names.js';

const POLL_MS = 30_000;
const MOST_FROM_SERVER = 100;
const MOST_AWAITING_REMATCH = 2;
const FIRST_SHOWN = 3;
// To the second, since nothing else may tell two games apart.
const STARTED = new Intl.DateTimeFormat(undefined, {
  weekday: 'short',
  hour: 'numeric',
  minute: 'numeric',
  second: 'numeric',
});

type Progress = GameProgressSubscription['gameUpdated'];

/** The way back to the games in which this device or its player has a seat, and to their rematches. */
export function Unfinished({ exceptDaily }: { readonly exceptDaily?: string }): ReactElement {
  const [kept, key] = [useStored(visits), useStored(ownPlayer)?.key];
  const variables = key === undefined ? null : { status: 'IN_PROGRESS' as const, first: MOST_FROM_SERVER };
  const ofPlayer = usePolled(MyGamesDocument, variables, POLL_MS, 0, key).data?.me?.page.nodes ?? [];
  const [ended, setEnded] = useState<readonly string[]>([]);
  const onOver = useCallback((gameId: string) => {
    noteOver(gameId);
    setEnded((all) => [...all, gameId]);
  }, []);

  const open = [
    ...kept.filter(({ gameId, over }) => !over && isSeated(credentialsOf(gameId).read())),
    ...ofPlayer.map((game) => ({
      ...game,
      type: game.__typename,
      dailyDate: dailyDateOf(game),
      over: false,
    })),
  ].filter(
    ({ gameId, dailyDate }, index, all) =>
      all.findIndex((each) => each.gameId === gameId) === index &&
      !ended.includes(gameId) &&
      !(dailyDate && dailyDate === exceptDaily),
  );
  const awaiting = sharedContests(kept).filter(({ over }) => over);
  return (
    <>
      {awaiting.slice(0, MOST_AWAITING_REMATCH).map(({ gameId }) => (
        <AwaitRematch key={gameId} gameId={gameId} />
      ))}
      <OpenGames open={open} onOver={onOver} />
    </>
  );
}

/** The others may have played several since. */
function AwaitRematch({ gameId }: { readonly gameId: string }): ReactElement | null {
  const rematch = useRematch(gameId);
  return rematch !== 'erased' && rematch?.status === 'FINISHED' ? (
    <AwaitRematch gameId={rematch.gameId} />
  ) : null;
}

interface Ends {
  readonly onOver: (gameId: string) => void;
}

function OpenGames({ open, onOver }: Ends & { readonly open: readonly Visit[] }): ReactElement | null {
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
            <UnfinishedGame visit={visit} onOver={onOver} />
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
function UnfinishedGame({ visit, onOver }: Ends & { readonly visit: Visit }): ReactElement {
  const { gameId, type, playerNames, dailyDate, tournamentId } = visit;
  const [game, setGame] = useState<Progress>();
  const isSeatKnown = useOwnSeat(gameId);
  const credentials = useStored(credentialsOf(gameId));
  const [kind] = useState(() =>
    dailyDate ? 'Daily' : tournamentId ? 'Round' : isRematch(gameId) ? 'Rematch' : type,
  );
  useEffect(
    () =>
      follow(
        GameProgressDocument,
        () => ({ gameId }),
        ({ gameUpdated }) => (gameUpdated.status === 'FINISHED' ? onOver(gameId) : setGame(gameUpdated)),
        () => onOver(gameId),
      ),
    [gameId, onOver],
  );
  return (
    <Link href={`/games/${gameId}`}>
      <span>
        <b>{kind === 'Match' && game?.__typename === 'Match' ? game.game : kind}</b> ·{' '}
        <Names names={game?.playerNames ?? playerNames} />
      </span>
      <small>
        {game && isSeatKnown ? (
          <>
            {progressOf(game, credentials)} · {STARTED.format(new Date(game.createdAt))}
          </>
        ) : (
          '…'
        )}
      </small>
    </Link>
  );
}

function progressOf(game: Progress, { tokens }: Credentials): ReactNode {
  switch (game.__typename) {
    case 'Contest': {
      const turn = game.turns.find(
        ({ seat, status }) => tokens[seat] && (status === 'WAITING' || status === 'PLAYING'),
      );
      if (!turn) return 'Waiting for the others';
      if (turn.status === 'WAITING') return 'Not started';
      const guesses = counted(turn.attempts.length, 'guess', 'guesses');
      return turn.deadline === null ? (
        guesses
      ) : (
        <>
          {guesses} <Countdown deadline={turn.deadline} />
        </>
      );
    }
    case 'Duel':
      return counted(game.playerGuesses.length, 'guess', 'guesses');
    case 'Pairs':
      return counted(game.revealed.length, 'card turned', 'cards turned');
    case 'Match':
      if (!game.started) return 'Not started';
      return (
        <>
          {game.toMove.some((seat) => tokens[seat]) ? 'Your move' : 'Waiting for the others'}{' '}
          {game.deadline && <Countdown deadline={game.deadline} />}
        </>
      );
  }
}
