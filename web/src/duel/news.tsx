import { counted } from '../../../src/rules/words.js';
import type { DuelFragment } from '../api/operations.generated.js';
import type { News } from '../parts/dock.js';
import { hintInWords } from '../parts/hint.js';
import { Name } from '../parts/names.js';
import { Verbatim } from '../parts/verbatim.js';
import type { Mending } from './use-mending.js';

export function playerNews(duel: DuelFragment, { round, isAtOdds }: Mending): News {
  if (duel.awaiting === null) return spectatorNews(duel);
  if (isAtOdds)
    return { text: 'No number fits these hints yet. Choose again, or tap another hint to mend it too.' };
  if (round !== null)
    return { text: `Choose the right hint for round ${round}. A mended duel is not ranked.` };

  const digits = `four different digits${duel.rules.allowLeadingZero ? '' : ', not starting with 0'}`;
  const [asked, mine] = [duel.computerGuesses.at(-1), duel.playerGuesses.at(-1)];
  if (duel.awaiting === 'GUESS') {
    const left = counted(duel.candidatesLeft, 'number', 'numbers');
    return {
      text: mine
        ? `The computer has ${left} left. Your guess.`
        : `Now guess the computer's number: ${digits}.`,
    };
  }
  const answer = mine?.hint ? `${mine.guess}: ${hintInWords(mine.hint)}. ` : '';
  // For a moment, the player's guess can be here without the event that follows it.
  if (!asked || asked.hint) return { text: answer };
  const question = `The computer guesses ${asked.guess}. How close is it?`;
  return asked.round === 1
    ? {
        headline: 'Think of a number.',
        text: `${answer}Yours has ${digits}, and stays in your head. ${question}`,
      }
    : { text: `${answer}${question}` };
}

export function spectatorNews({
  playerNames,
  awaiting,
  winner,
  ending,
  computerSecret,
  playerGuesses,
}: DuelFragment): News {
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
          Found {secret} in {counted(playerGuesses.length, 'guess', 'guesses')}.
        </>
      ),
    };
  }
  const how =
    ending === 'FOUND' ? (
      'It found the number first'
    ) : ending === 'RESIGNED' ? (
      <>{name} resigned</>
    ) : (
      'The duel was abandoned'
    );
  return {
    headline: 'The computer wins.',
    text: (
      <>
        {how}. Its own number was {secret}.
      </>
    ),
  };
}
