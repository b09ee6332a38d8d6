import { useState } from 'react';

export interface Action<Result = unknown> {
  readonly error: string | null;
  /** Does nothing while an earlier run is under way, so a double click acts once. */
  readonly run: (work: () => Promise<Result>) => void;
  readonly isBusy: boolean;
}

/** Something that a button asks of the server, and that may be refused in words for the player. */
export function useAction(): Action {
  const [isBusy, setIsBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const run = async (work: () => Promise<unknown>): Promise<void> => {
    setIsBusy(true);
    setError(null);
    await work().catch((failure: unknown) => setError((failure as Error).message));
    setIsBusy(false);
  };
  return { error, isBusy, run: (work) => void (isBusy || run(work)) };
}
