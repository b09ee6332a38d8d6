import { useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import type { GameFragment } from '../api/operations.generated.js';

export interface Seating {
  readonly error: string | null;
  /** Does nothing while an earlier run is under way, so a double click takes one seat. */
  readonly run: (work: () => Promise<GameFragment>) => void;
  readonly isBusy: boolean;
}

/** Takes a seat in a game, and then opens its page. */
export function useSeating(): Seating {
  const [path, navigate] = useLocation();
  const [isBusy, setIsBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  // A request is repeated until it is answered, by when its player may have gone on to another page.
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  const run = async (work: () => Promise<GameFragment>): Promise<void> => {
    setIsBusy(true);
    setError(null);
    try {
      const page = `/games/${(await work()).gameId}`;
      if (isShown.current && page !== path) navigate(page);
    } catch (failure) {
      setError((failure as Error).message);
    }
    setIsBusy(false);
  };
  return { error, isBusy, run: (work) => void (isBusy || run(work)) };
}
