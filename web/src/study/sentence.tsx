import type { ReactElement } from 'react';
import { asText } from './as-text.js';

const HINTS_AND_NUMBERS = String.raw`\dC\dW\dP|\+\d -\d|\b\d{4}\b`;

interface SentenceProps {
  readonly text: string;
  /** The players' names that may be in it. */
  readonly names: readonly string[];
}

/** A sentence that the rules wrote, with its names, numbers and hints kept from a browser's translation. */
export function Sentence({ text, names }: SentenceProps): ReactElement {
  const longestFirst = names.filter(Boolean).sort((a, b) => b.length - a.length);
  const wholeNames = longestFirst.map(
    (name) => String.raw`(?<![a-zA-Z])${escaped(asText(name))}(?![a-zA-Z])`,
  );
  const parts = asText(text).split(new RegExp(`(${[...wholeNames, HINTS_AND_NUMBERS].join('|')})`));
  return (
    <span>
      {parts.map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <bdi key={index} translate="no">
            {part}
          </bdi>
        ),
      )}
    </span>
  );
}

function escaped(text: string): string {
  return text.replace(/[^\w\s]/g, '\\$&');
}
