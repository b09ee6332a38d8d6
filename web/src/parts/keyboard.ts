import { useEffect, type KeyboardEvent as ReactKeyboardEvent, type MouseEvent, type RefObject } from 'react';

const DIRECTIONS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Whether keys pressed on this element are meant for it, and not for the board. */
export function isTypingElsewhere(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.closest('input:not([readonly]), select, textarea, dialog') !== null
  );
}

export function isOnControl(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('a, button, summary') !== null;
}

export function isArrow({ key }: KeyboardEvent): boolean {
  return key in DIRECTIONS;
}

/** Gives an element the keys that it wants, wherever the focus is. A key lands where the focus is after its press. */
export function useKeysFor(element: RefObject<HTMLElement>, wants: (event: KeyboardEvent) => boolean): void {
  useEffect(() => {
    const steer = (event: KeyboardEvent): void => {
      const { ctrlKey, metaKey, altKey, target } = event;
      if (ctrlKey || metaKey || altKey || isTypingElsewhere(target) || !wants(event)) return;
      if (isArrow(event)) event.preventDefault();
      element.current?.focus();
    };
    addEventListener('keydown', steer);
    return () => removeEventListener('keydown', steer);
  }, [element, wants]);
}

/** For `onMouseDown`, so that a click leaves the focus in the guess, and Enter still sends that. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** For a group's `onKeyDown`: an arrow moves to its nearest button in that direction, however they are laid out. */
export function moveByArrow(event: ReactKeyboardEvent<HTMLElement>): void {
  const direction = DIRECTIONS[event.key];
  if (!direction || event.altKey || event.metaKey) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
  const from = buttons.find((button) => button === event.target);
  if (!from) return buttons[0]?.focus();

  const [across, down] = direction;
  const ahead = buttons.flatMap((button) => {
    const [x, y] = [button.offsetLeft - from.offsetLeft, button.offsetTop - from.offsetTop];
    const [along, aside] = [x * across + y * down, Math.abs(x * down + y * across)];
    return along > 0 ? [{ button, distance: along + 10 * aside }] : [];
  });
  ahead.sort((a, b) => a.distance - b.distance)[0]?.button.focus();
}
