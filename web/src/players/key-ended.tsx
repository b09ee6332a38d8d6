import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useHasKeyEnded } from '../device/player.js';
import { SignInLink } from './sign-in-link.js';
import { SignOut } from './sign-out.js';

/** Stands above every page once any request has been refused for this device's key. That is not dropped unasked. */
export function KeyEnded(): ReactElement | null {
  const [path] = useLocation();
  if (!useHasKeyEnded() || path === '/sign-in') return null;
  return (
    <div className="key-warning" role="alert">
      <p>
        <b>The key in this browser no longer works.</b> It has been replaced on another device, or its player
        deleted. Sign in with the new key to go on with your games and tournaments, or sign out to start
        afresh.
      </p>
      <div className="actions">
        <SignInLink className="button" />
        <SignOut />
      </div>
    </div>
  );
}
