import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { SignOut } from './sign-out.js';

/** The key is not dropped unasked: a site that is being restored may know it again. */
export function KeyEnded(): ReactElement {
  return (
    <div className="key-warning" role="alert">
      <p>
        <b>The key in this browser no longer works.</b> It has been replaced on another device, or its player
        deleted. Sign in with the new key, or sign out to start afresh.
      </p>
      <div className="actions">
        <Link className="button" href="/sign-in">
          Sign in
        </Link>
        <SignOut />
      </div>
    </div>
  );
}
