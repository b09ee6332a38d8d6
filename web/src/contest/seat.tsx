import { useState, type ReactElement } from 'react';
import { hasEnded } from '../../../src/contest/domain/state.js';
import { readGuess } from '../../../src/games/domain/numbers.js';
import type { ContestFragment, TurnFragment } from '../api/operations.generated.js';
import type { Moves } from '../api/use-moves.js';
import { seatChoice } from '../device/credentials.js';
import { Dock } from '../parts/dock.js';
import { EntryRow } from '../parts/entry-row.js';
import { BlankRows, GuessRow, SentRows } from '../parts/guess-row.js';
import { Keypad } from '../parts/keypad.js';
import { Name } from '../parts/names.js';
import { useEntry } from '../parts/use-entry.js';
import { useScratchPad } from '../parts/use-scratch-pad.js';
import { ContestEnding } from './contest-ending.js';
import { Countdown } from '../parts/countdown.js';
import { mayStart, turnNews } from './news.js';
import { pendingTurn } from './pending.js';
import { Rivals } from './ranking.js';

const CUT_SHORT: readonly TurnFragment['status'][] = ['TIMED_OUT', 'FORFEITED', 'ABANDONED'];

interface SeatProps {
  readonly contest: ContestFragment;
  readonly turn: TurnFragment;
  /** Every turn that this device plays. */
  readonly mine: readonly TurnFragment[];
  readonly token: string;
  readonly moves: Moves;
}

/** One player's board, and its controls. */
export function Seat({ contest, turn, mine, token, moves }: SeatProps): ReactElement {
  const { gameId, rules } = contest;
  const { seat, attempts, deadline } = turn;
  const { isStarting, isForfeiting, sentGuesses, number, slot } = pendingTurn(turn, moves);
  const isPlaying = turn.status === 'PLAYING' || (turn.status === 'WAITING' && isStarting);
  const mayGuess = isPlaying && !isForfeiting && number <= rules.maxAttempts;
  const pad = useScratchPad(gameId, seat);
  const entry = useEntry({
    row: `${gameId}:${slot}`,
    sent: sentGuesses,
    read: (typed) => readGuess(typed, rules),
    onGuess: mayGuess ? (guess) => moves.send('submitGuess', slot, { token, seat, guess }) : null,
  });
  // A turn that ends by no move of its player's takes the keys from under their fingers.
  const [last, setLast] = useState({ seat, isPlaying, isCutShort: false });
  if (last.seat !== seat || last.isPlaying !== isPlaying)
    setLast({
      seat,
      isPlaying,
      isCutShort: last.seat === seat && CUT_SHORT.includes(turn.status) && moves.waiting.length === 0,
    });
  const next = hasEnded(turn) ? mine.find((each) => !hasEnded(each)) : undefined;

  return (
    <div className={last.isCutShort ? 'stage cut-short' : 'stage'}>
      <div className="board-head">
        {mine.length > 1 && rules.order === 'SIMULTANEOUS' ? (
          <div className="segments" role="group" aria-label="Play as">
            {mine.map((each) => (
              <button
                key={each.seat}
                aria-pressed={each === turn}
                onClick={() => seatChoice(gameId).write(each.seat)}
              >
                <Name name={each.playerName} />
              </button>
            ))}
          </div>
        ) : (
          <h2>
            <Name name={turn.playerName} />
          </h2>
        )}
        {isPlaying && deadline !== null && <Countdown deadline={deadline} warns />}
        {contest.turns.length > 1 && <Rivals contest={contest} own={turn} timed={mine} />}
      </div>
      <div className="board">
        <ol key={seat} className="rows" aria-label="Your attempts">
          {attempts.map((attempt, index) => (
            <GuessRow key={index} {...attempt} crossedOut={isPlaying ? pad.crossedOut : ''} />
          ))}
        </ol>
        {isPlaying && <SentRows guesses={sentGuesses} />}
        {mayGuess && (
          <EntryRow
            entry={entry}
            label={`Guess ${number} of ${rules.maxAttempts}`}
            note={`${number} of ${rules.maxAttempts}`}
            crossedOut={pad.crossedOut}
          />
        )}
        {!hasEnded(turn) && <BlankRows count={rules.maxAttempts - number + Number(!mayGuess)} />}
      </div>
      <Dock
        {...turnNews(contest, isPlaying ? { ...turn, status: 'PLAYING' } : turn)}
        moves={moves}
        complaint={entry.complaint}
        pinned={isPlaying}
        step={
          turn.status === 'WAITING' && !isPlaying ? undefined : `${slot}:${attempts.length}:${turn.status}`
        }
      >
        {isPlaying && <Keypad entry={entry} pad={pad} />}
        {mayStart(contest, turn) && !isStarting && !isForfeiting && (
          <button
            className="button primary large"
            autoFocus
            onClick={() => moves.send('startTurn', `${seat}`, { token, seat })}
          >
            Start the clock
          </button>
        )}
        {next && (
          <button className="button primary large" onClick={() => seatChoice(gameId).write(next.seat)}>
            <span>
              Pass to <Name name={next.playerName} />
            </span>
          </button>
        )}
        {contest.status === 'FINISHED' && <ContestEnding contest={contest} mine={mine} />}
      </Dock>
    </div>
  );
}
