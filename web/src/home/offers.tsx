import { useState, type ReactElement, type ReactNode } from 'react';
import { hintFor } from '../../../src/games/domain/hint.js';
import type { DuelSide, GameFragment } from '../api/operations.generated.js';
import { newContest, newDuel, newPairs } from '../api/seating.js';
import { useDefinitions } from '../api/use-definitions.js';
import { orStandIn } from '../device/name.js';
import { GuessRow } from '../parts/guess-row.js';
import type { Notation } from '../parts/hint.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useSeating } from '../parts/use-seating.js';
import { ContestSetup } from './contest-setup.js';
import { DefinitionOffer } from './definition-offer.js';

/** The site's own games and the three built-in ones, each one click away. */
export function Offers({ name: typed }: { readonly name: string }): ReactElement {
  const name = orStandIn(typed);
  const definitions = useDefinitions();
  const [isSettingUp, setIsSettingUp] = useState(false);
  const [firstToGuess, setFirstToGuess] = useState<DuelSide>('COMPUTER');
  return (
    <div className="offers">
      {definitions.map((each) => (
        <DefinitionOffer key={each.name} definition={each} name={name} />
      ))}
      <Offer
        title="Contest"
        rules="Find four different digits in ten attempts. Each hint counts the digits that are correct, misplaced and wrong. Alone, or up to five."
        example={<Example secret="5314" guess="1234" />}
        caption="If the secret is 5314: the 4 is correct, 1 and 3 are misplaced, and 2 is wrong."
        start={() => newContest({ names: [name], rules: { order: 'SIMULTANEOUS' } }, true)}
        other={{ label: 'With friends', open: () => setIsSettingUp(true) }}
      />
      <Offer
        title="Duel"
        rules="Think of a number, and keep it to yourself. You and the computer take turns to guess and give hints. The first to find the other's wins."
        example={<Example secret="7062" guess="7025" notation="plusMinus" />}
        caption="If yours is 7062 and it guesses 7025, you answer +2 -1: two correct and one misplaced."
        start={() => newDuel({ name, rules: { firstToGuess } })}
        other={{
          label: 'Casual computer',
          start: () => newDuel({ name, rules: { firstToGuess, level: 'CASUAL' } }),
        }}
      >
        <label className="check">
          <input
            type="checkbox"
            checked={firstToGuess === 'PLAYER'}
            onChange={({ target }) => setFirstToGuess(target.checked ? 'PLAYER' : 'COMPUTER')}
          />
          I move first
        </label>
        <p className="footnote">
          Moving first, or against the casual computer, does not count in the statistics.
        </p>
      </Offer>
      <Offer
        title="Pairs"
        rules="Twenty-five cards hide numbers from 1 to 25. Turn one for free. Then you have five guesses to turn up a number that is already showing."
        example={
          <div className="cards" translate="no" aria-hidden>
            <span className="playing-card matched">17</span>
            <span className="playing-card hidden" />
            <span className="playing-card turned">4</span>
            <span className="playing-card hidden" />
            <span className="playing-card matched">17</span>
          </div>
        }
        caption="A 17 for free, then a 4, then another 17: that is a pair, and a win."
        start={() => newPairs({ name })}
      />
      {isSettingUp && <ContestSetup name={name} onClose={() => setIsSettingUp(false)} />}
    </div>
  );
}

type Start = () => Promise<GameFragment>;

interface OfferProps {
  readonly title: string;
  readonly rules: string;
  readonly example: ReactNode;
  readonly caption: string;
  readonly start: Start;
  readonly other?: { readonly label: string } & ({ readonly start: Start } | { readonly open: () => void });
  /** Choices to make before playing. */
  readonly children?: ReactNode;
}

function Offer({ title, rules, example, caption, start, other, children }: OfferProps): ReactElement {
  const seating = useSeating();
  return (
    <section className="card offer" aria-label={title}>
      <h2>{title}</h2>
      <p>{rules}</p>
      <figure>
        {example}
        <figcaption>{caption}</figcaption>
      </figure>
      <div className="offer-foot">
        {children}
        <div className="actions">
          <button className="button play" aria-busy={seating.isBusy} onClick={() => seating.run(start)}>
            Play <span className="unseen">{title.toLowerCase()}</span>
          </button>
          {other && (
            <button
              className="button"
              onClick={() => ('open' in other ? other.open() : seating.run(other.start))}
            >
              {other.label}
            </button>
          )}
        </div>
        <ErrorMessage message={seating.error} />
      </div>
    </section>
  );
}

interface ExampleProps {
  readonly secret: string;
  readonly guess: string;
  readonly notation?: Notation;
}

function Example({ secret, guess, notation }: ExampleProps): ReactElement {
  return (
    <ul className="rows">
      <GuessRow guess={guess} hint={hintFor(secret, guess)} notation={notation} />
    </ul>
  );
}
