import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { Name } from '../../parts/names.js';

const SIZES_EM = [1, 0.85, 0.72, 0.62, 0.52, 0.42];

/** A name that wraps and shrinks to fit its row. Cutting it short could leave two pupils with the same text. */
export function FittedName({ name }: { readonly name: string }): ReactElement {
  const room = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const [box, text] = [room.current, room.current?.querySelector('bdi')];
    if (!box || !text) return undefined;
    const fit = (): void => {
      for (const size of SIZES_EM) {
        text.style.fontSize = `${size}em`;
        if (text.offsetHeight <= box.clientHeight) break;
      }
    };
    const observer = new ResizeObserver(fit);
    observer.observe(box);
    void document.fonts.ready.then(fit);
    return () => observer.disconnect();
  }, [name]);
  return (
    <span ref={room} className="who">
      <Name name={name} />
    </span>
  );
}
