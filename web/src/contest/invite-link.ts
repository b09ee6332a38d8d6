import { useEffect } from 'react';
import { isSeated, keepCredentials, credentialsOf } from '../device/credentials.js';
import { linkTo } from '../game/watch-link.js';

/** The code is in the fragment, which a browser sends to no server, proxy or log. */
export function inviteLink(gameId: string, inviteCode: string): string {
  return `${linkTo(gameId)}#invite=${inviteCode}`;
}

/** Moves an invite code from the address to the device, so that the address is then the plain link to watch. */
export function useInviteFromLink(gameId: string): void {
  useEffect(() => {
    const take = (): void => {
      // A link pasted from a chat often brings the sentence's full stop with it.
      const inviteCode = /^#invite=([\w-]+)/.exec(location.hash)?.[1];
      if (inviteCode === undefined) return;
      // A player's own code is known to be right.
      if (!isSeated(credentialsOf(gameId).read())) keepCredentials(gameId, { inviteCode });
      history.replaceState(history.state, '', location.pathname);
    };
    take();
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  }, [gameId]);
}
