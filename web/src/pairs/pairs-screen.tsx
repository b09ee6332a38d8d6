import type { ReactElement } from 'react';
import { counted } from '../../../src/games/domain/words.js';
import { cellAt, type Place } from '../../../src/pairs/domain/board.js';
import type { GameFragment, PairsFragment } from '../api/operations.generated.js';
import { newPairs } from '../api/seating.js';
import type { Moves } from '../api/use-moves.js';
import { credentialsOf } from '../device/credentials.js';
import { useStored } from '../device/storage.js';
import { Ending } from '../game/ending.js';
import { WatchLink } from '../game/watch-link.js';
import { Dock, type News } from '../parts/dock.js';
import { Name } from '../parts/names.js';
import { Verbatim } from '../parts/verbatim.js';
import { PairsBoard } from './pairs-board.js';

export function PairsScreen({
  pairs,
  moves,
}: {
  readonly pairs: PairsFragment;
  readonly moves: Moves;
}): ReactElement {
  const { gameId, guessesLeft, rules } = pairs;
  const token = useStored(credentialsOf(gameId)).tokens[1];
  const isOver = pairs.status === 'FINISHED';
  const sent = moves.pending('revealCell').find(({ input }) => !cellAt(pairs.revealed, input))?.input;
  const play =
    token && !isOver
      ? {
          sent,
          // One card at a time: each is chosen knowing the last.
          reveal: (place: Place) => {
            if (!sent) moves.send('revealCell', `${place.row}:${place.column}`, { token, ...place });
          },
        }
      : undefined;

  return (
    <div className="game-screen">
      <div className="stage">
        <div className="board-head">
          <h2>
            <Name name={pairs.playerNames[0]} />
          </h2>
          <span
            className="pegs lives"
            role="img"
            aria-label={`${guessesLeft} of ${rules.maxGuesses} guesses left`}
          >
            {Array.from({ length: rules.maxGuesses }, (_, index) => (
              <i key={index} className={index < guessesLeft ? 'peg correct' : 'peg wrong'} />
            ))}
          </span>
        </div>
        <PairsBoard pairs={pairs} play={play} />
        <Dock {...newsOf(pairs, !!token)} moves={moves} step={token && isOver ? 'over' : undefined}>
          {isOver && <Ending game={pairs} again={token ? () => playAgain(pairs) : null} />}
        </Dock>
      </div>
      <div className="side">
        <section className="card">
          <h2>How pairs goes</h2>
          <p className="muted">
            Each card hides a number from 1 to 25. The first card is free. Then there are{' '}
            {counted(rules.maxGuesses, 'guess', 'guesses')} to turn up any number that is already showing.
          </p>
          {play && <p className="muted keys-only">Arrow keys move between cards, and Enter turns one.</p>}
        </section>
        <div className="actions">
          <WatchLink gameId={gameId} />
        </div>
      </div>
    </div>
  );
}

function newsOf({ revealed, outcome, guessesLeft, rules }: PairsFragment, isPlayer: boolean): News {
  const last = revealed.at(-1)?.value;
  const card = <Verbatim text={last ?? null} />;
  if (outcome === 'ABANDONED')
    return { headline: 'This game was abandoned.', text: 'Here is the whole board.' };
  if (last === undefined)
    return { text: isPlayer ? 'Turn any card. The first is free.' : 'Waiting for the first card.' };
  if (outcome === 'WON')
    return {
      headline: 'A pair!',
      text: (
        <>
          {card} and {card}, in {counted(rules.maxGuesses - guessesLeft, 'guess', 'guesses')}.
        </>
      ),
    };
  if (outcome === 'LOST')
    return { headline: 'No pair this time.', text: <>The last card was {card}. Here is the whole board.</> };
  const left = counted(guessesLeft, 'guess', 'guesses');
  if (revealed.length === 1)
    return {
      text: (
        <>
          It is {card}, for free. {left} to find a match.
        </>
      ),
    };
  // For a moment, the winning card can be here without the event that ends the game.
  const matches = revealed.filter(({ value }) => value === last).length > 1;
  return {
    text: (
      <>
        It is {card}
        {matches ? '.' : `: no match. ${left} left.`}
      </>
    ),
  };
}

function playAgain({ playerNames, listed, rules: { maxGuesses } }: PairsFragment): Promise<GameFragment> {
  return newPairs({ name: playerNames.join(), listed, rules: { maxGuesses } });
}
