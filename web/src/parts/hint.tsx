import type { ReactElement } from 'react';
import { asCwp, wrongIn, type Hint } from '../../../src/rules/hint.js';

export function hintInWords(hint: Hint): string {
  return `${hint.correct} correct, ${hint.misplaced} misplaced, ${wrongIn(hint)} wrong`;
}

/** A hint as pegs, which differ in shape as well as colour, and as 1C1W2P. */
export function HintView({ hint }: { readonly hint: Hint }): ReactElement {
  const pegs = [
    ...Array<string>(hint.correct).fill('correct'),
    ...Array<string>(hint.misplaced).fill('misplaced'),
    ...Array<string>(wrongIn(hint)).fill('wrong'),
  ];
  return (
    <span className="hint" role="img" aria-label={`${asCwp(hint)}: ${hintInWords(hint)}`}>
      <span className="pegs">
        {pegs.map((peg, index) => (
          <i key={index} className={`peg ${peg}`} />
        ))}
      </span>
      <span className="cwp">{asCwp(hint)}</span>
    </span>
  );
}

export function Legend(): ReactElement {
  return (
    <ul className="legend">
      <li>
        <i className="peg correct" /> <b>C</b> right digit, right place
      </li>
      <li>
        <i className="peg misplaced" /> <b>P</b> right digit, wrong place
      </li>
      <li>
        <i className="peg wrong" /> <b>W</b> not in the number
      </li>
    </ul>
  );
}
