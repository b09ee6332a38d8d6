import type { ReactElement } from 'react';
import { IS_LOCAL } from '../site.js';
import { CopyButton } from './copy-button.js';
import { QrCode } from './qr-code.js';

/** A link for another device, as a QR code and as text to copy. */
export function LinkToScan({ link, label }: { readonly link: string; readonly label: string }): ReactElement {
  return (
    <>
      <QrCode link={link} label={label} />
      <div className="inline">
        <input readOnly aria-label={label} value={link} onFocus={({ target }) => target.select()} />
        <CopyButton label="Copy" text={link} />
      </div>
      {IS_LOCAL && (
        <p className="muted">
          This address works only on this computer. For phones, start Cowbell with <code>--host 0.0.0.0</code>{' '}
          and open the network address that it prints.
        </p>
      )}
    </>
  );
}
