import { useEffect, type ReactElement } from 'react';
import { Link } from 'wouter';
import { MOST_PLAYERS } from '../../../src/contest/domain/seating.js';
import { hasEnded } from '../../../src/contest/domain/state.js';
import type { ContestFragment, GameFragment } from '../api/operations.generated.js';
import type { Moves } from '../api/use-moves.js';
import { credentialsOf, seatChoice } from '../device/credentials.js';
import { useStored } from '../device/storage.js';
import { WatchLink } from '../game/watch-link.js';
import { Confirm } from '../parts/dialog.js';
import { Dock } from '../parts/dock.js';
import { Legend } from '../parts/hint.js';
import { Name } from '../parts/names.js';
import { GameAnalysis, LazyBoundary } from '../study/lazy.js';
import { Boards } from './boards.js';
import { ContestEnding } from './contest-ending.js';
import { Invite } from './invite.js';
import { Join } from './join.js';
import { standingOf } from './news.js';
import { pendingTurn } from './pending.js';
import { Ranking, Rivals } from './ranking.js';
import { Seat } from './seat.js';

interface ContestScreenProps {
  readonly contest: ContestFragment;
  readonly moves: Moves;
  readonly onJoined: (game: GameFragment) => void;
}

export function ContestScreen({ contest, moves, onJoined }: ContestScreenProps): ReactElement {
  const { gameId, turns, league } = contest;
  const { tokens, inviteCode } = useStored(credentialsOf(gameId));
  const chosen = useStored(seatChoice(gameId));
  const mine = turns.filter(({ seat }) => tokens[seat]);
  const turn = mine.find(({ seat }) => seat === chosen) ?? mine.find((each) => !hasEnded(each)) ?? mine[0];
  const token = turn && tokens[turn.seat];
  // Or the next player's board would take this one's place before its result had been seen.
  const playing = turn?.status === 'PLAYING' ? turn.seat : null;
  useEffect(() => {
    if (playing !== null) seatChoice(gameId).write(playing);
  }, [gameId, playing]);

  const isOver = contest.status === 'FINISHED';
  const isFull = turns.length === MOST_PLAYERS;
  const others = turns.filter((each) => each !== turn && each.attempts.length > 0);
  const join = inviteCode && !isOver && !isFull && (
    <Join gameId={gameId} inviteCode={inviteCode} onJoined={onJoined} another={!!turn} />
  );

  return (
    <div className={turn ? 'game-screen' : 'game-screen wide'}>
      {turn && token ? (
        <Seat contest={contest} turn={turn} mine={mine} token={token} moves={moves} />
      ) : (
        <div className="stage">
          {inviteCode && !isOver && (
            <section className="card">
              <h2>{isFull ? 'Every seat is taken' : 'You are invited'}</h2>
              {join || <p className="muted">You can still watch.</p>}
            </section>
          )}
          <Dock headline={isOver && 'The contest is over.'} text={standingOf(contest)} moves={moves}>
            {isOver && <ContestEnding contest={contest} mine={[]} />}
          </Dock>
          {!isOver && <Rivals contest={contest} timed={turns} />}
          <Boards turns={turns} live />
        </div>
      )}
      <div className="side">
        {turn && isOver && contest.tournamentId && (
          <LazyBoundary quiet>
            <GameAnalysis game={contest} />
          </LazyBoundary>
        )}
        {turns.length > 1 && <Ranking contest={contest} moves={moves} shown={turn} />}
        {turn && join && (
          <Invite
            gameId={gameId}
            inviteCode={inviteCode}
            open={turn.status === 'WAITING' && contest.rules.order === 'SIMULTANEOUS'}
          >
            {join}
          </Invite>
        )}
        {turn && others.length > 0 && <Boards turns={others} />}
        <section className="card">
          <h2>Reading a hint</h2>
          <Legend />
        </section>
        <div className="actions">
          <WatchLink gameId={gameId} />
          {contest.tournamentId && (
            <Link className="button" href={`/tournaments/${contest.tournamentId}`}>
              Tournament
            </Link>
          )}
          {league && (
            <Link className="button" href={`/?league=${league}`}>
              League table
            </Link>
          )}
          {turn && token && !hasEnded(turn) && (
            <Confirm
              key={turn.seat}
              label="Give up"
              isSent={pendingTurn(turn, moves).isForfeiting}
              question={
                <>
                  Give up, <Name name={turn.playerName} />?
                </>
              }
              consequence={
                contest.dailyDate
                  ? 'It scores nothing, and there is no second go for this date.'
                  : contest.tournamentId
                    ? 'It scores nothing, and there is no second go in this round.'
                    : 'Your turn ends, and its secret is shown.'
              }
              onConfirm={() => {
                seatChoice(gameId).write(turn.seat);
                moves.send('forfeitTurn', pendingTurn(turn, moves).slot, { token, seat: turn.seat });
              }}
            />
          )}
        </div>
      </div>
    </div>
  );
}
