import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { counted } from '../../../src/games/domain/words.js';
import {
  MatchDefinitionDocument,
  type DefinitionFragment,
  type GameFragment,
  type MatchFragment,
} from '../api/operations.generated.js';
import { useConnections } from '../api/connection.js';
import { entropyFor, joinMatch, newMatch } from '../api/seating.js';
import type { Moves } from '../api/use-moves.js';
import { usePolled } from '../api/use-polled.js';
import { Invite } from '../contest/invite.js';
import { Join } from '../contest/join.js';
import { DailyEnding } from '../daily/daily-ending.js';
import { credentialsOf } from '../device/credentials.js';
import { useStored } from '../device/storage.js';
import { Ending } from '../game/ending.js';
import { WatchLink } from '../game/watch-link.js';
import { Countdown } from '../parts/countdown.js';
import { Confirm } from '../parts/dialog.js';
import { DroppedNews, SendingNews } from '../parts/move-news.js';
import { Name, Names } from '../parts/names.js';
import { RoundEnding } from '../tournaments/round-ending.js';
import { MoveForm } from './move-form.js';
import { OwnView, Panel, Story } from './panels.js';

const HOUR_MS = 3_600_000;

interface MatchScreenProps {
  readonly match: MatchFragment;
  readonly moves: Moves;
  readonly onJoined: (game: GameFragment) => void;
}

/** Plays any match, with no code from its author. */
export function MatchScreen({ match, moves, onJoined }: MatchScreenProps): ReactElement {
  const { gameId, started, playerNames, toMove, deadline, tournamentId } = match;
  const { tokens, inviteCode } = useStored(credentialsOf(gameId));
  const [[seatKey, token] = []] = Object.entries(tokens);
  const seat = token ? Number(seatKey) : null;
  const definition = usePolled(MatchDefinitionDocument, { gameId }, HOUR_MS, useConnections()).data?.match
    ?.definition;
  const isOver = match.status === 'FINISHED';
  const hasRoom = !started && !isOver && playerNames.length < (definition?.maxSeats ?? 0);
  // A form shows its own refusal, unless it has gone with the end of the match.
  const dropped = moves.dropped?.moves[0]?.name !== 'makeMove' || isOver || !token ? moves.dropped : null;

  return (
    <div className="game-screen match">
      <div className="stage">
        <div className="board-head">
          <h2>{definition?.title ?? match.game}</h2>
          {deadline && <Countdown deadline={deadline} warns={seat !== null} />}
        </div>
        {started && <Story lines={match.story} />}
        {started && token && !isOver && <OwnView match={match} token={token} />}
        <p
          role="status"
          className={seat !== null && toMove.includes(seat) ? 'match-news yours' : 'match-news'}
        >
          {moves.waiting.length > 0 ? <SendingNews moves={moves.waiting} /> : newsOf(match, seat, definition)}
        </p>
        <p role="alert" className="error">
          {dropped && <DroppedNews {...dropped} />}
        </p>
        {isOver ? (
          <MatchEnding match={match} seat={seat} />
        ) : !token ? (
          hasRoom &&
          inviteCode && (
            <Join
              gameId={gameId}
              inviteCode={inviteCode}
              another={false}
              onJoined={onJoined}
              take={joinMatch}
            />
          )
        ) : started ? (
          definition?.moves.map((move) => (
            <MoveForm
              key={move.name}
              move={move}
              token={token}
              moves={moves}
              whyNot={toMove.includes(seat ?? 0) ? null : 'It is not your move yet.'}
            />
          ))
        ) : (
          seat === 1 &&
          playerNames.length >= (definition?.minSeats ?? Infinity) && (
            <button
              className="button primary large"
              aria-busy={moves.waiting.length > 0}
              onClick={() => moves.send('startMatch', '', { token, entropy: entropyFor(gameId) })}
            >
              Start the match
            </button>
          )
        )}
        {!started && <Seats match={match} seat={seat} />}
        {token && hasRoom && inviteCode && (
          <Invite gameId={gameId} inviteCode={inviteCode} open={seat === 1} />
        )}
      </div>
      <div className="side">
        {started && (playerNames.length > 1 || isOver) && <Seats match={match} seat={seat} />}
        <Panel title="Everyone can see" value={match.state} />
        <Panel title="The secret was" value={match.matchSecret} />
        {definition?.description && (
          <section className="card">
            <h2>How to play</h2>
            <p className="muted">{definition.description}</p>
          </section>
        )}
        <div className="actions">
          <WatchLink gameId={gameId} />
          {tournamentId && (
            <Link className="button" href={`/tournaments/${tournamentId}`}>
              Tournament
            </Link>
          )}
          {token && !isOver && (
            <Confirm
              label="Resign"
              question="Resign this match?"
              consequence={
                playerNames.length > 1 ? 'It ends for everyone.' : 'It ends, and cannot be played on.'
              }
              isSent={moves.pending('resignMatch').length > 0}
              onConfirm={() => moves.send('resignMatch', '', { token })}
            />
          )}
        </div>
      </div>
    </div>
  );
}

interface SeatProps {
  readonly match: MatchFragment;
  readonly seat: number | null;
}

function Seats({ match: { playerNames, points, toMove }, seat }: SeatProps): ReactElement {
  return (
    <section className="card" aria-label="Seats">
      <h2>Seats</h2>
      <ol className="seats">
        {playerNames.map((name, index) => (
          <li key={index}>
            <span className="who">
              <Name name={name} /> {index + 1 === seat && <small>(you)</small>}
            </span>
            {points
              ? counted(points[index] ?? 0, 'point')
              : toMove.includes(index + 1) && <span className="badge">to move</span>}
          </li>
        ))}
      </ol>
    </section>
  );
}

function MatchEnding({ match, seat }: SeatProps): ReactElement {
  const { game, dailyDate, tournamentId, playerNames, listed } = match;
  const isOwn = seat !== null;
  if (dailyDate) return <DailyEnding game={match} date={dailyDate} isOwn={isOwn} />;
  if (tournamentId) return <RoundEnding game={match} tournamentId={tournamentId} isOwn={isOwn} />;
  const name = playerNames[(seat ?? 0) - 1];
  const isAlone = playerNames.length === 1 && match.started;
  return (
    <Ending
      game={match}
      again={name === undefined ? null : () => newMatch({ game, name, listed }, isAlone)}
      label={isAlone ? 'Play again' : 'Host a new match'}
    />
  );
}

function newsOf(
  match: MatchFragment,
  seat: number | null,
  definition: DefinitionFragment | null | undefined,
): ReactNode {
  const { playerNames, points, toMove } = match;
  if (points) return resultOf(match, points, seat);
  if (definition === null)
    return 'This site does not have the rules of this match now, so it cannot be played on.';
  if (!match.started) {
    const missing = (definition?.minSeats ?? 0) - playerNames.length;
    if (missing > 0) return `Waiting for ${counted(missing, 'more player')}.`;
    if (seat === 1) return 'Start when you are ready.';
    return (
      <>
        Waiting for <Name name={playerNames[0]} /> to start.
      </>
    );
  }
  if (seat !== null && toMove.includes(seat)) return 'Your move.';
  return (
    toMove.length > 0 && (
      <>
        Waiting for <Names names={toMove.map((each) => playerNames[each - 1] ?? '')} />.
      </>
    )
  );
}

function resultOf(
  { playerNames, matchEnding }: MatchFragment,
  points: readonly number[],
  seat: number | null,
): ReactNode {
  if (matchEnding === 'ABANDONED') return 'This match was abandoned.';
  if (matchEnding === 'TIMED_OUT') return 'Out of time.';
  const most = Math.max(...points);
  if (points.length === 1)
    return `${seat === null ? 'It ended with' : 'You scored'} ${counted(most, 'point')}.`;
  const best = playerNames.filter((_, index) => points[index] === most);
  if (best.length === points.length) return `The match is over, with ${counted(most, 'point')} each.`;
  return (
    <>
      <Names names={best} /> {best.length > 1 ? 'win' : 'wins'}, with {counted(most, 'point')}.
    </>
  );
}
