import { useEffect, useRef } from 'react';
import { useLocation } from 'wouter';
import type { GameFragment } from '../api/operations.generated.js';
import { useAction, type Action } from './use-action.js';

/** Takes a seat in a game, and then opens its page. */
export function useSeating(): Action<GameFragment> {
  const [path, navigate] = useLocation();
  const action = useAction();
  // A request is repeated until it is answered, by when its player may have gone on to another page.
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  const run = (work: () => Promise<GameFragment>): void =>
    action.run(async () => {
      const page = `/games/${(await work()).gameId}`;
      if (isShown.current && page !== path) navigate(page);
    });
  return { ...action, run };
}
