import { on } from 'node:events';
import { createInterface, emitKeypressEvents, type Key } from 'node:readline';
import { setTimeout } from 'node:timers/promises';

/** What a replay waits for between events. */
export interface ReplayStepper {
  /** Waits for a key or a line, or for this long if a time is given. False if the viewer wants to stop. */
  wait(ms?: number): Promise<boolean>;
  close(): void;
}

/** On a terminal, any key goes on; q, Escape, Ctrl-C and Ctrl-D stop. */
export function byKeys(): ReplayStepper {
  const { stdin } = process;
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  const presses = on(stdin, 'keypress') as AsyncIterator<[string, Key], undefined>;
  const close = (): void => void stdin.setRawMode(false).pause();
  return stepperOf(close, async () => {
    const { name = '', ctrl = false } = (await presses.next()).value?.[1] ?? {};
    return !(ctrl ? ['c', 'd'] : ['q', 'escape']).includes(name);
  });
}

/** Through a pipe, each line goes on, and so does the end of the input; a line with q stops. */
export function byLines(): ReplayStepper {
  const reader = createInterface({ input: process.stdin, crlfDelay: Infinity });
  const lines: AsyncIterator<string, undefined> = reader[Symbol.asyncIterator]();
  return stepperOf(
    () => reader.close(),
    async () => (await lines.next()).value?.trim().toLowerCase() !== 'q',
  );
}

export function byClock(): ReplayStepper {
  return { wait: (ms = 0) => setTimeout(ms, true), close: () => undefined };
}

function stepperOf(close: () => void, read: () => Promise<boolean>): ReplayStepper {
  // A read that a pause outlasted is kept, or the next key would be lost to it.
  let reading: Promise<boolean> | null = null;
  return {
    close,
    wait: async (ms) => {
      reading ??= read().finally(() => (reading = null));
      if (ms === undefined) return reading;
      const timer = new AbortController();
      return Promise.race([reading, setTimeout(ms, true, timer)]).finally(() => timer.abort());
    },
  };
}
