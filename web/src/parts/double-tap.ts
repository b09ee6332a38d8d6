const DOUBLE_TAP_MS = 400;
const NEAR_PX = 30;

/**
 * A tap often swaps one set of controls for another. The second half of a double tap must not press what has
 * appeared: under a duel's Guess key lies the hint that loses it.
 */
export function ignoreStrayTaps(): void {
  let last: { event: MouseEvent; control: Element | null } | undefined;
  const onClick = (event: MouseEvent): void => {
    if (last?.control?.isConnected === false && isSecondTap(event, last.event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { event, control: event.target instanceof Element ? event.target.closest('a, button') : null };
    }
  };
  addEventListener('click', onClick, { capture: true });
}

function isSecondTap(event: MouseEvent, first: MouseEvent): boolean {
  // A mouse's clicks are counted, by the system's own setting. Not every browser counts taps.
  if (event.detail !== 1 || !matchMedia('(pointer: coarse)').matches) return event.detail > 1;
  const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  return event.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < NEAR_PX;
}
