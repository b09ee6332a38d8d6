import { useEffect, useState } from 'react';
import type { Document } from '../../../src/lib/client/document.js';
import { ownPlayer } from '../device/player.js';
import { device, useStored, type Stored } from '../device/storage.js';
import { follow } from './follow.js';
import { TournamentRoleDocument, type TournamentRoleQuery } from './operations.generated.js';
import { usePolled } from './use-polled.js';

const POLL_MS = 30_000;

export type Role = NonNullable<TournamentRoleQuery['tournamentRole']>;

/** The entrant that this device's player has been in each tournament, which the server forgets once they are out. */
export const entries: Stored<Readonly<Partial<Record<string, number>>>> = device.item('entries', {});

/** A tournament, live. Undefined until the server has answered; null if it has no such tournament. */
export function useTournament<Tournament, Variables extends object>(
  document: Document<{ readonly tournament: Tournament }, Variables>,
  variables: NoInfer<Variables>,
): Tournament | null | undefined {
  const [tournament, setTournament] = useState<Tournament | null>();
  const asked = JSON.stringify(variables);
  useEffect(
    () =>
      follow(
        document,
        () => JSON.parse(asked) as Variables,
        (data) => setTournament(data.tournament),
        () => setTournament(null),
      ),
    [document, asked],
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
  const entrant = data?.tournamentRole?.entrant;
  useEffect(() => {
    if (entrant) entries.update((all) => ({ ...all, [id]: entrant }));
  }, [id, entrant]);
  return error ? null : data?.tournamentRole;
}
