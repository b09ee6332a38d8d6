import { useEffect, useRef, useState } from 'react';
import { useTrouble } from './use-trouble.js';

/** The signal is aborted when the button leaves the page. What starts or stops a clock must not be sent after that. */
type Work<Result> = (signal: AbortSignal) => Promise<Result>;

export interface Action<Result = unknown> {
  readonly error: string | null;
  /** Does nothing while an earlier run is under way, so a double click acts once. */
  readonly run: (work: Work<Result>) => void;
  readonly isBusy: boolean;
}

/** Something that a button asks of the server, and that may be refused in words for the player. */
export function useAction(): Action {
  const [isBusy, setIsBusy] = useState(false);
  const [error, setError] = useTrouble();
  const running = useRef<AbortController>();
  useEffect(() => () => running.current?.abort(), []);

  const run = async (work: Work<unknown>): Promise<void> => {
    setIsBusy(true);
    setError(null);
    running.current = new AbortController();
    await work(running.current.signal).catch((failure: unknown) => setError((failure as Error).message));
    setIsBusy(false);
  };
  return { error, isBusy, run: (work) => void (isBusy || run(work)) };
}
