import { useMemo, type ReactElement, type ReactNode } from 'react';
import { encode } from 'uqr';
import { CopyButton } from '../parts/copy-button.js';
import { inviteLink } from './invite-link.js';

const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

interface InviteProps {
  readonly gameId: string;
  readonly inviteCode: string;
  readonly open: boolean;
  readonly children: ReactNode;
}

export function Invite({ gameId, inviteCode, open, children }: InviteProps): ReactElement {
  const link = inviteLink(gameId, inviteCode);
  return (
    <details className="card invite" open={open}>
      <summary>
        <h2>Invite friends</h2>
      </summary>
      <QrCode text={link} />
      <div className="inline">
        <input readOnly aria-label="Invite link" value={link} onFocus={({ target }) => target.select()} />
        <CopyButton label="Copy" text={link} />
      </div>
      {THIS_MACHINE.test(location.hostname) && (
        <p className="muted">
          This address works only on this computer. For phones, start Cowbell with <code>--host 0.0.0.0</code>{' '}
          and open the network address that it prints.
        </p>
      )}
      {children}
    </details>
  );
}

function QrCode({ text }: { readonly text: string }): ReactElement {
  const { size, data } = useMemo(() => encode(text, { border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the invite link">
      <path d={squares.join('')} />
    </svg>
  );
}
