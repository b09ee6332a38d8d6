import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useTitle } from './use-title.js';

export function NotFound({ what = 'game' }: { readonly what?: string }): ReactElement {
  useTitle(`No such ${what}`);
  return (
    <div className="notice">
      <h1>No such {what}</h1>
      <p>
        This server has no {what} at this address. It may have been deleted, or the link may not be whole.
      </p>
      <Link href="/" className="button primary">
        Start a game
      </Link>
    </div>
  );
}
