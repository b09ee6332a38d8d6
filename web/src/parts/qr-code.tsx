import { useMemo, type ReactElement } from 'react';
import { encode } from 'uqr';

export function QrCode({ link, label }: { readonly link: string; readonly label: string }): ReactElement {
  const { size, data } = useMemo(() => encode(link, { border: 4 }), [link]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={`QR code of the ${label.toLowerCase()}`}
    >
      <path d={squares.join('')} />
    </svg>
  );
}
