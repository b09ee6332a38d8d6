import type { ReactElement } from 'react';
import { narrowed } from '../../../src/event-sourcing/domain/typed-text.js';
import { asPlusMinus, DIGITS } from '../../../src/games/domain/hint.js';
import { readNumber } from '../../../src/games/domain/numbers.js';
import type { DuelFragment, GameFragment } from '../api/operations.generated.js';
import { newDuel } from '../api/seating.js';
import type { Moves } from '../api/use-moves.js';
import { Ending } from '../game/ending.js';
import { Dock } from '../parts/dock.js';
import { EntryRow } from '../parts/entry-row.js';
import { Keypad } from '../parts/keypad.js';
import { useEntry } from '../parts/use-entry.js';
import { useScratchPad } from '../parts/use-scratch-pad.js';
import { DuelBoard } from './duel-board.js';
import { HintPicker } from './hint-picker.js';
import { playerNews } from './news.js';
import type { PendingDuel } from './pending.js';
import { possibleHints } from './possible.js';
import { useMending } from './use-mending.js';

interface DuellistProps {
  readonly duel: DuelFragment;
  readonly pending: PendingDuel;
  readonly moves: Moves;
  readonly token: string;
}

/** The person's side of a duel: its board, and its controls. */
export function Duellist({ duel, pending, moves, token }: DuellistProps): ReactElement {
  const { gameId, rules } = duel;
  const { next, nextGuess: round } = pending;
  const pad = useScratchPad(gameId, 1);
  const entry = useEntry({
    row: `${gameId}:${round}`,
    sent: [],
    read: (typed) => readNumber(typed, rules.allowLeadingZero),
    onGuess: next === 'GUESS' ? (guess) => moves.send('submitDuelGuess', `${round}`, { token, guess }) : null,
  });
  const mending = useMending(duel, pending, moves, token);
  const mend = (opened: number): void => {
    entry.dismiss();
    moves.dismiss();
    mending.open(opened);
  };
  // The picker can appear while a guess is being typed ahead, and a last 0 would then be read as a hint.
  const keepForGuess = (typed: string): boolean => {
    const digits = entry.digits + narrowed(typed);
    const isGuess = digits.length === DIGITS && /^\d+$/.test(digits);
    if (isGuess) entry.change(digits);
    return isGuess;
  };

  const isOver = duel.status === 'FINISHED';
  const mended = mending.guesses.find((guess) => guess.round === mending.round);
  const asked = mended ?? mending.guesses.find(({ hint }) => next === 'HINT' && !hint);

  return (
    <div className="stage">
      <DuelBoard
        duel={duel}
        crossedOut={isOver ? '' : pad.crossedOut}
        play={
          isOver ? undefined : { ...pending, computerGuesses: mending.guesses, mended: mending.round, mend }
        }
      />
      <Dock
        {...playerNews(duel, pending, mending)}
        moves={moves}
        complaint={entry.complaint}
        pinned={!isOver}
        // The row that is being mended has just been tapped, and is to stay where it is.
        step={mended ? undefined : `${round}:${next}:${isOver}`}
      >
        {mended && (
          <button className="button quiet" onClick={mending.cancel}>
            Leave the hints as they were
          </button>
        )}
        {asked && (
          <HintPicker
            key={asked.round}
            asked={asked}
            possible={possibleHints(duel, mending.guesses, asked)}
            interrupts={!mended && entry.digits !== ''}
            keepForGuess={keepForGuess}
            onPick={(hint) =>
              mended
                ? mending.choose(mended, hint)
                : moves.send('answerDuelGuess', `${asked.round}`, { token, hint: asPlusMinus(hint) })
            }
          />
        )}
        {!asked && next && (
          <>
            <EntryRow
              entry={entry}
              label={next === 'GUESS' ? `Guess ${round}` : 'Your next guess'}
              note=""
              crossedOut={pad.crossedOut}
            />
            <Keypad entry={entry} pad={pad} />
          </>
        )}
        {isOver && <Ending game={duel} again={() => playAgain(duel)} />}
      </Dock>
    </div>
  );
}

function playAgain({
  playerNames,
  listed,
  rules: { level, firstToGuess, allowLeadingZero },
}: DuelFragment): Promise<GameFragment> {
  return newDuel({ name: playerNames.join(), listed, rules: { level, firstToGuess, allowLeadingZero } });
}
