import { Fragment, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { readHint } from '../../../src/duel/domain/typed-hint.js';
import { asPlusMinus } from '../../../src/games/domain/hint.js';
import { accepted } from '../../../src/refusal.js';
import { useIsReconnecting } from '../api/connection.js';
import type { Move } from '../api/move.js';
import { dropped, type Dropped } from '../api/sender.js';
import { useStored } from '../device/storage.js';
import { Verbatim } from './verbatim.js';

export function SendingNews({ moves }: { readonly moves: readonly Move[] }): ReactElement {
  const isReconnecting = useIsReconnecting();
  return (
    <>
      Sending… <MoveList moves={moves} /> {moves.length > 1 ? 'are' : 'is'}{' '}
      {isReconnecting ? 'kept until the server is back' : 'on the way'}.
    </>
  );
}

export function DroppedNews({ moves, reason }: Dropped): ReactElement {
  return (
    <>
      <MoveList moves={moves} /> {moves.length > 1 ? 'were' : 'was'} dropped. {reason}
    </>
  );
}

/** For someone who comes back to the home page, and not to the game in which they left a move unsent. */
export function DroppedElsewhere(): ReactElement {
  const notes = useStored(dropped).filter(({ isSeen }) => !isSeen);
  return (
    <div role="alert">
      {notes.map((note) => (
        <p key={note.moves[0]?.input.commandId} className="caveat">
          <DroppedNews {...note} /> <Link href={`/games/${note.gameId}`}>Open that game</Link>
        </p>
      ))}
    </div>
  );
}

function MoveList({ moves }: { readonly moves: readonly Move[] }): ReactElement {
  return (
    <>
      {moves.map((move, index) => (
        <Fragment key={move.input.commandId}>
          {index === 0 ? 'Your ' : index === moves.length - 1 ? ' and ' : ', '}
          {describe(move)}
        </Fragment>
      ))}
    </>
  );
}

function describe({ name, input }: Move): ReactNode {
  switch (name) {
    case 'startTurn':
      return 'start of the clock';
    case 'submitGuess':
    case 'submitDuelGuess':
      return (
        <>
          guess <Verbatim text={input.guess} />
        </>
      );
    case 'forfeitTurn':
      return 'request to end the turn';
    case 'answerDuelGuess':
      return (
        <>
          hint <Verbatim text={asPlusMinus(accepted(readHint(input.hint)))} />
        </>
      );
    case 'correctDuelHints':
      return 'correction';
    case 'startMatch':
      return 'start of the match';
    case 'makeMove':
      return 'move';
    case 'resignMatch':
    case 'resignDuel':
      return 'resignation';
    case 'revealCell':
      return 'choice of card';
  }
}
