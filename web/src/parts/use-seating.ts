import { useLocation } from 'wouter';
import type { GameFragment } from '../api/operations.generated.js';
import { useAction, type Action } from './use-action.js';

/** Takes a seat in a game, and then opens its page. */
export function useSeating(): Action<GameFragment> {
  const [path, navigate] = useLocation();
  const action = useAction();
  return {
    ...action,
    run: (work) =>
      action.run(async (signal) => {
        const page = `/games/${(await work(signal)).gameId}`;
        if (!signal.aborted && page !== path) navigate(page);
      }),
  };
}
