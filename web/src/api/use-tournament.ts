import { useEffect, useState } from 'react';
import type { Document } from '../../../src/lib/client/document.js';
import { ownPlayer } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { follow } from './follow.js';
import { TournamentRoleDocument, type TournamentRoleQuery } from './operations.generated.js';
import { usePolled } from './use-polled.js';

const POLL_MS = 30_000;

export type Role = NonNullable<TournamentRoleQuery['tournamentRole']>;

/** A tournament, live. Undefined until the server has answered; null if it has no such tournament. */
export function useTournament<Tournament extends { readonly status: string }, Variables extends object>(
  document: Document<{ readonly tournament: Tournament }, Variables>,
  variables: NoInfer<Variables>,
): Tournament | null | undefined {
  const [tournament, setTournament] = useState<Tournament | null>();
  // A finished one's subscription is complete, so only asking again shows that it has been deleted.
  const [rechecks, setRechecks] = useState(0);
  const isFinished = tournament?.status === 'FINISHED';
  useEffect(() => {
    const timer = isFinished ? setInterval(() => setRechecks((count) => count + 1), POLL_MS) : undefined;
    return () => clearInterval(timer);
  }, [isFinished]);

  const asked = JSON.stringify(variables);
  useEffect(
    () =>
      follow(
        document,
        () => JSON.parse(asked) as Variables,
        (data) => setTournament(data.tournament),
        () => setTournament(null),
      ),
    [document, asked, rechecks],
  );
  return tournament;
}

/** What this device's player is to a tournament. Undefined until that is known; it is asked again when `changes` does. */
export function useRole(id: string, changes = 0): Role | null | undefined {
  const { data, error } = usePolled(
    TournamentRoleDocument,
    { id },
    POLL_MS,
    changes,
    useStored(ownPlayer)?.key,
  );
  return error ? null : data?.tournamentRole;
}
