import type { ReactNode } from 'react';
import { isSolved } from '../../../src/games/domain/hint.js';
import { counted } from '../../../src/games/domain/words.js';
import type { DuelFragment } from '../api/operations.generated.js';
import type { News } from '../parts/dock.js';
import { hintInWords } from '../parts/hint.js';
import { Name } from '../parts/names.js';
import { Verbatim } from '../parts/verbatim.js';
import type { PendingDuel } from './pending.js';
import type { Mending } from './use-mending.js';

export function playerNews(duel: DuelFragment, { next }: PendingDuel, { round, isAtOdds }: Mending): News {
  if (duel.awaiting === null) return spectatorNews(duel);
  if (isAtOdds)
    return {
      text: 'No number fits these hints yet. Choose again, or tap another hint to mend it too.',
      isHelp: true,
    };
  if (round !== null)
    return { text: `Choose the right hint for round ${round}. A mended duel is not ranked.`, isHelp: true };

  const digits = `four different digits${duel.rules.allowLeadingZero ? '' : ', not starting with 0'}`;
  const [asked, mine] = [duel.computerGuesses.at(-1), duel.playerGuesses.at(-1)];
  const opening = (then: ReactNode): News => ({
    headline: 'Think of a number.',
    text: (
      <>
        Yours has {digits}, and stays in your head. {then}
      </>
    ),
  });
  if (next === 'GUESS') {
    if (!asked) return opening("Then guess the computer's.");
    if (!mine) return { text: `Now guess the computer's number: ${digits}.` };
    const left = counted(duel.candidatesLeft, 'number');
    return { text: duel.awaiting === 'GUESS' ? `The computer has ${left} left. Your guess.` : 'Your guess.' };
  }
  if (next !== 'HINT' || !asked) return { text: null };

  const question = (
    <>
      The computer guesses <Verbatim text={asked.guess} />. How close is it?
    </>
  );
  if (!mine?.hint) return opening(question);
  return {
    text: (
      <>
        <Verbatim text={mine.guess} />: {hintInWords(mine.hint)}. {question}{' '}
        {asked.round > 1 && <small>True hint greyed out? Tap an earlier one to mend it.</small>}
      </>
    ),
  };
}

export function spectatorNews(duel: DuelFragment): News {
  const { playerNames, awaiting, winner, ending, computerSecret, computerGuesses, playerGuesses } = duel;
  const name = <Name name={playerNames[0]} />;
  if (awaiting !== null)
    return {
      text: (
        <>
          Waiting for {name} to {awaiting === 'GUESS' ? 'guess' : 'give a hint'}.
        </>
      ),
    };
  const secret = <Verbatim text={computerSecret.value} />;
  if (winner === 'PLAYER') {
    return {
      headline: <>{name} wins!</>,
      text: (
        <>
          Found the computer's number, {secret}, in {counted(playerGuesses.length, 'guess', 'guesses')}.
        </>
      ),
    };
  }
  const found = computerGuesses.find(({ hint }) => hint && isSolved(hint));
  const how = found ? (
    <>
      It found {name}'s number, <Verbatim text={found.guess} />
    </>
  ) : ending === 'RESIGNED' ? (
    <>{name} resigned</>
  ) : (
    'The duel was abandoned'
  );
  return {
    headline: 'The computer wins.',
    text: (
      <>
        {how}. The computer's number was {secret}.
      </>
    ),
  };
}
