import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useIsErased } from '../api/use-is-erased.js';
import { useTitle } from './use-title.js';

interface NotFoundProps {
  readonly what?: string;
  /** With it, the page can tell what has been deleted from what never was. */
  readonly id?: string;
}

export function NotFound({ what = 'game', id }: NotFoundProps): ReactElement {
  const isErased = useIsErased(id);
  const title = isErased ? `This ${what} has been deleted` : `No such ${what}`;
  useTitle(title);
  if (isErased === undefined) return <p className="loading">Loading…</p>;
  return (
    <div className="notice">
      <h1>{title}</h1>
      <p role="status">
        {isErased
          ? `${WHO_DELETES[what] ?? "Its player or the site's operator"} deleted it, and it cannot be opened again.`
          : `This server has no ${what} at this address. The link may not be whole.`}
      </p>
      <Link href="/" className="button primary">
        Start a game
      </Link>
    </div>
  );
}

const WHO_DELETES: Partial<Record<string, string>> = { tournament: "Its organiser or the site's operator" };
