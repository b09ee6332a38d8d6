import type { ReactElement } from 'react';

/** A guess, secret or hint within a sentence. A translator would make 1,234 or a year of it. */
export function Verbatim({ text }: { readonly text: string | number | null }): ReactElement {
  return (
    <b className="verbatim" translate="no">
      {text}
    </b>
  );
}
