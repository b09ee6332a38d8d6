import type { ReactElement } from 'react';

/** The start of a player's id, which tells apart two of the same name. Their page has all of it. */
export function PlayerTag({ id }: { readonly id: string }): ReactElement {
  return <span className="tag" translate="no">{`#${id.slice(0, 6)}`}</span>;
}
