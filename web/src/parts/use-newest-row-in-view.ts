import { useEffect, type RefObject } from 'react';

const MARGIN_PX = 6;

/**
 * Scrolls at each step, so that the board's newest row is clear of a pinned dock, or an unpinned dock is in view.
 * It keeps that up as the layout changes, until the player scrolls elsewhere.
 */
export function useNewestRowInView(dock: RefObject<HTMLElement>, step: string | undefined): void {
  useEffect(() => {
    const element = dock.current;
    if (!element || step === undefined) return undefined;
    let scrolledTo: number | undefined;
    let width = innerWidth;
    // It also calls back once at the start.
    const observer = new ResizeObserver(() => {
      if (scrolledTo !== undefined && scrolledTo !== scrollY && width === innerWidth) return;
      reveal(element);
      [scrolledTo, width] = [scrollY, innerWidth];
    });
    for (const each of [element, document.body]) observer.observe(each);
    return () => observer.disconnect();
  }, [dock, step]);
}

function reveal(dock: HTMLElement): void {
  const stage = dock.parentElement;
  if (!stage || getComputedStyle(dock).position !== 'sticky') {
    dock.scrollIntoView({ block: 'nearest' });
    return;
  }
  const rows = Array.from(stage.querySelectorAll(':scope > :not(.dock) :not(.blanks) > .row, .board > .row'));
  const bottom = Math.max(...rows.map((row) => row.getBoundingClientRect().bottom));
  if (rows.length === 0) return;
  const covered =
    bottom + MARGIN_PX - Math.min(dock.getBoundingClientRect().top, innerHeight - dock.offsetHeight);
  // After a visit to what is below the keys, the rows may have left at the top instead.
  const isAbove = dock.getBoundingClientRect().bottom < innerHeight - 1 && scrollY > 0;
  if (covered > 0 || isAbove) scrollBy(0, covered);
}
