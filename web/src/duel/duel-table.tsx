import type { ReactElement } from 'react';
import { asCwp } from '../../../src/rules/hint.js';
import { readNumber } from '../../../src/rules/numbers.js';
import type { Moves } from '../api/moves.js';
import type { DuelFragment, GameFragment } from '../api/operations.generated.js';
import { newDuel } from '../api/seating.js';
import { keysOf } from '../device/keys.js';
import { useStored } from '../device/storage.js';
import { Ending } from '../game/ending.js';
import { WatchLink } from '../game/watch-link.js';
import { Confirm } from '../parts/dialog.js';
import { Dock } from '../parts/dock.js';
import { EntryRow } from '../parts/entry-row.js';
import { Legend } from '../parts/hint.js';
import { Keypad } from '../parts/keypad.js';
import { useEntry } from '../parts/use-entry.js';
import { useScratchPad } from '../parts/use-scratch-pad.js';
import { DuelBoard } from './duel-board.js';
import { HintPicker } from './hint-picker.js';
import { playerNews, spectatorNews } from './news.js';
import { possibleHints } from './possible.js';
import { useMending } from './use-mending.js';

interface DuelTableProps {
  readonly duel: DuelFragment;
  readonly moves: Moves;
}

export function DuelTable({ duel, moves }: DuelTableProps): ReactElement {
  const token = useStored(keysOf(duel.gameId)).tokens[1];
  const isOver = duel.status === 'FINISHED';
  return (
    <div className="table">
      {token ? (
        <Duellist duel={duel} moves={moves} token={token} />
      ) : (
        <div className="stage">
          <DuelBoard duel={duel} live />
          <Dock {...spectatorNews(duel)} refusal={null}>
            {isOver && <Ending game={duel} again={null} />}
          </Dock>
        </div>
      )}
      <div className="side">
        <section className="card">
          <h2>How a duel goes</h2>
          <p className="muted">
            Each side keeps a number, and they take turns to guess. The first to find the other's wins. This
            computer is{' '}
            {duel.rules.level === 'PERFECT'
              ? 'perfect: it needs at most seven guesses'
              : 'casual: it tries any number that fits'}
            .
          </p>
          <Legend />
        </section>
        <div className="actions">
          <WatchLink gameId={duel.gameId} />
          {token && !isOver && (
            <Confirm
              label="Resign"
              question="Resign this duel?"
              consequence="The computer wins, and shows its number."
              onConfirm={() => moves.send('resignDuel', '', { token })}
            />
          )}
        </div>
      </div>
    </div>
  );
}

function Duellist({ duel, moves, token }: DuelTableProps & { readonly token: string }): ReactElement {
  const { gameId, awaiting, rules } = duel;
  const round = duel.playerGuesses.length + 1;
  const pad = useScratchPad(gameId, 1);
  const entry = useEntry({
    row: `${gameId}:${round}`,
    isSent: moves.isPending('submitDuelGuess', `${round}`),
    read: (typed) => readNumber(typed, rules.allowLeadingZero),
    onGuess: (guess) => moves.send('submitDuelGuess', `${round}`, { token, guess }),
  });
  const mending = useMending(duel, moves, token);

  const isOn = awaiting !== null;
  const mended = isOn ? mending.guesses.find((guess) => guess.round === mending.round) : undefined;
  const asked = mended ?? (awaiting === 'ANSWER' ? mending.guesses.find(({ hint }) => !hint) : undefined);
  const isAnswered = asked && !mended && moves.isPending('answerDuelGuess', `${asked.round}`);
  const answer = isAnswered ? moves.pending('answerDuelGuess').at(-1)?.hint : undefined;

  return (
    <div className="stage">
      <DuelBoard duel={duel} crossedOut={isOn ? pad.crossedOut : ''} mending={isOn ? mending : undefined} />
      <Dock {...playerNews(duel, mending)} refusal={entry.complaint ?? moves.refusal} pinned={isOn}>
        {asked && (
          <HintPicker
            key={asked.round}
            guess={asked.guess}
            chosen={answer}
            possible={possibleHints(duel, mending.guesses, asked)}
            allowsAny={asked === mended}
            onPick={(hint) =>
              asked === mended
                ? mending.choose(asked, hint)
                : moves.send('answerDuelGuess', `${asked.round}`, { token, hint: asCwp(hint) })
            }
          />
        )}
        {mended && (
          <button className="button quiet" onClick={mending.cancel}>
            Leave the hints as they were
          </button>
        )}
        {!mended && asked && (
          <p className="footnote">
            {isAnswered
              ? 'Sending…'
              : asked.round > 1
                ? 'True hint greyed out? Tap an earlier one to mend it.'
                : 'Tap the hint that your number gives.'}
          </p>
        )}
        {!mended && awaiting === 'GUESS' && (
          <>
            <EntryRow entry={entry} label={`Guess ${round}`} note="" crossedOut={pad.crossedOut} />
            <Keypad entry={entry} pad={pad} />
          </>
        )}
        {!isOn && <Ending game={duel} again={() => playAgain(duel)} />}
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
