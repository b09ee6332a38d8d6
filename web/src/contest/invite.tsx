import type { ReactElement, ReactNode } from 'react';
import { LinkToScan } from '../parts/link-to-scan.js';
import { inviteLink } from './invite-link.js';

interface InviteProps {
  readonly gameId: string;
  readonly inviteCode: string;
  readonly open: boolean;
  readonly children?: ReactNode;
}

export function Invite({ gameId, inviteCode, open, children }: InviteProps): ReactElement {
  return (
    <details className="card invite" open={open}>
      <summary>
        <h2>Invite friends</h2>
      </summary>
      <LinkToScan link={inviteLink(gameId, inviteCode)} label="Invite link" />
      {children}
    </details>
  );
}
