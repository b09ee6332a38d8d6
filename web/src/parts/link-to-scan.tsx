import { useMemo, type ReactElement } from 'react';
import { encode } from 'uqr';
import { CopyButton } from './copy-button.js';

const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/** A link for another device, as a QR code and as text to copy. */
export function LinkToScan({ link, label }: { readonly link: string; readonly label: string }): ReactElement {
  const { size, data } = useMemo(() => encode(link, { border: 4 }), [link]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <>
      <svg
        className="qr"
        viewBox={`0 0 ${size} ${size}`}
        role="img"
        aria-label={`QR code of the ${label.toLowerCase()}`}
      >
        <path d={squares.join('')} />
      </svg>
      <div className="inline">
        <input readOnly aria-label={label} value={link} onFocus={({ target }) => target.select()} />
        <CopyButton label="Copy" text={link} />
      </div>
      {THIS_MACHINE.test(location.hostname) && (
        <p className="muted">
          This address works only on this computer. For phones, start Cowbell with <code>--host 0.0.0.0</code>{' '}
          and open the network address that it prints.
        </p>
      )}
    </>
  );
}
