import { useState, type FormEvent, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { isRefusal } from '../../../src/lib/client/errors.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useAction } from '../parts/use-action.js';
import { KeyEnded } from '../players/key-ended.js';

interface Entering {
  readonly submit: (event: FormEvent) => void;
  readonly isBusy: boolean;
  readonly trouble: ReactElement;
}

/** For a form that creates or joins a tournament, and then gives way to its page. `enter` gives its id, or null to stay. */
export function useEntering(enter: () => Promise<string | null>): Entering {
  const [, navigate] = useLocation();
  const { run, isBusy, error } = useAction();
  const [hasKeyEnded, setHasKeyEnded] = useState(false);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    run(async () => {
      const from = location.pathname;
      try {
        const id = await enter();
        // A request is repeated until it is answered, by when its player may have gone on to another page.
        if (id !== null && location.pathname === from) navigate(`/tournaments/${id}`, { replace: true });
      } catch (failure) {
        setHasKeyEnded(isRefusal(failure, 'UNAUTHENTICATED'));
        throw failure;
      }
    });
  };
  return { submit, isBusy, trouble: hasKeyEnded ? <KeyEnded /> : <ErrorMessage message={error} /> };
}
