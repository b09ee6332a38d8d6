import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useTitle } from './use-title.js';

export function NotFound(): ReactElement {
  useTitle('No such game');
  return (
    <div className="notice">
      <h1>No such game</h1>
      <p>This server has no game at this address. Check that the link is whole.</p>
      <Link href="/" className="button primary">
        Start a game
      </Link>
    </div>
  );
}
