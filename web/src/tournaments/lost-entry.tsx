import type { ReactElement } from 'react';
import { EntrantTournamentDocument } from '../api/operations.generated.js';
import { useTournament } from '../api/use-tournament.js';
import { SignInLink } from '../players/sign-in-link.js';

/** Why this device's player is no longer the entrant that they were. */
export function LostEntry({
  id,
  entrant,
}: {
  readonly id: string;
  readonly entrant: number;
}): ReactElement | null {
  const tournament = useTournament(EntrantTournamentDocument, { id, entrant });
  if (tournament === undefined) return null;
  return (
    <p role="alert">
      {tournament === null ? (
        'This tournament has been deleted.'
      ) : tournament.own === null ? (
        'You are no longer in the tournament: the organiser has removed you. If that is a mistake, ask them.'
      ) : (
        <>
          This browser is no longer in the tournament: the organiser has moved your entry to another device.{' '}
          <SignInLink /> with that device's key, or ask the organiser to reissue your entry.
        </>
      )}
    </p>
  );
}
