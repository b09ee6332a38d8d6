const RESTORE_MS = 5000;

/** What a page keeps in its entry of the tab's history, so that Back finds it as it was left. */
interface HistoryEntry {
  readonly top?: number;
  /** The lists' pages that were opened. */
  readonly pages?: readonly string[];
  /** The page that led to signing in. */
  readonly from?: string;
}

export function historyEntry(): HistoryEntry {
  return (history.state as HistoryEntry | null) ?? {};
}

export function keepInHistory(more: HistoryEntry): void {
  history.replaceState({ ...historyEntry(), ...more }, '');
}

export function keepScrollOnLeaving(): void {
  addEventListener(
    'click',
    ({ target }) => target instanceof Element && target.closest('a') && keepInHistory({ top: scrollY }),
    { capture: true },
  );
}

/** A browser restores the place at once, before a list has been read. This follows the page as it grows. */
export function restoreScroll(): () => void {
  const { top = 0 } = historyEntry();
  const growth = new ResizeObserver(() => {
    scrollTo(0, top);
    if (scrollY >= top - 1) growth.disconnect();
  });
  scrollTo(0, top);
  if (top > 0) growth.observe(document.body);
  setTimeout(() => growth.disconnect(), RESTORE_MS);
  return () => growth.disconnect();
}
