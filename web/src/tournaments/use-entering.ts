import type { FormEvent } from 'react';
import { useLocation } from 'wouter';
import { useAction, type Action } from '../parts/use-action.js';

interface Entering extends Omit<Action, 'run'> {
  readonly submit: (event: FormEvent) => void;
}

/** For a form that creates or joins a tournament, and then gives way to its page. `enter` gives its id, or null to stay. */
export function useEntering(enter: () => Promise<string | null>): Entering {
  const [, navigate] = useLocation();
  const { run, ...action } = useAction();
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    run(async (signal) => {
      const id = await enter();
      if (id !== null && !signal.aborted) navigate(`/tournaments/${id}`, { replace: true });
    });
  };
  return { submit, ...action };
}
