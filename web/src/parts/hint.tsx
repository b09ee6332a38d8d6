import type { ReactElement } from 'react';
import { asCwp, asPlusMinus, wrongIn, type Hint } from '../../../src/games/domain/hint.js';

/** How a game writes its hints: a contest as 1C1W2P, and a duel as +1 -2. */
export type Notation = 'cwp' | 'plusMinus';

const NOTATIONS = {
  cwp: { write: asCwp, signs: { correct: 'C', misplaced: 'P', wrong: 'W' } },
  plusMinus: { write: asPlusMinus, signs: { correct: '+', misplaced: '-', wrong: '' } },
};

const PEGS = [
  { peg: 'correct', meaning: 'right digit, right place' },
  { peg: 'misplaced', meaning: 'right digit, wrong place' },
  { peg: 'wrong', meaning: 'not in the number' },
] as const;

export function hintInWords(hint: Hint): string {
  return `${hint.correct} correct, ${hint.misplaced} misplaced, ${wrongIn(hint)} wrong`;
}

interface HintViewProps {
  readonly hint: Hint;
  readonly notation?: Notation;
}

/** A hint as pegs, which differ in shape as well as colour, and in writing. */
export function HintView({ hint, notation = 'cwp' }: HintViewProps): ReactElement {
  const written = NOTATIONS[notation].write(hint);
  const pegs = [
    ...Array<string>(hint.correct).fill('correct'),
    ...Array<string>(hint.misplaced).fill('misplaced'),
    ...Array<string>(wrongIn(hint)).fill('wrong'),
  ];
  return (
    <span className="hint" role="img" aria-label={`${written}: ${hintInWords(hint)}`}>
      <span className="pegs">
        {pegs.map((peg, index) => (
          <i key={index} className={`peg ${peg}`} />
        ))}
      </span>
      <span className="cwp" translate="no">
        {written}
      </span>
    </span>
  );
}

export function Legend({ notation = 'cwp' }: { readonly notation?: Notation }): ReactElement {
  return (
    <ul className="legend">
      {PEGS.map(({ peg, meaning }) => (
        <li key={peg}>
          <i className={`peg ${peg}`} /> <b translate="no">{NOTATIONS[notation].signs[peg]}</b> {meaning}
        </li>
      ))}
    </ul>
  );
}
