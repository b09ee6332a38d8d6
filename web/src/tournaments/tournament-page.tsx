import { useCallback, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { WholeTournamentDocument } from '../api/operations.generated.js';
import { entries, useRole, useTournament } from '../api/use-tournament.js';
import { useHasKeyEnded } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { Countdown } from '../parts/countdown.js';
import { SignInLink } from '../players/sign-in-link.js';
import { Downloads } from './downloads.js';
import { EntrantPage } from './entrant-page.js';
import { LostEntry } from './lost-entry.js';
import { OrganiserPage } from './organiser/organiser-page.js';
import { Standings } from './standings.js';
import { Missing, TournamentHeading } from './tournament-heading.js';

/** One address for the organiser, an entrant and a spectator, each of whom sees their own page. */
export function TournamentPage({ id }: { readonly id: string }): ReactElement {
  const [doubts, setDoubts] = useState(0);
  const askAgain = useCallback(() => setDoubts((count) => count + 1), []);
  const role = useRole(id, doubts);
  if (role === undefined) return <Missing id={id} tournament={undefined} />;
  if (role?.isOrganiser) return <OrganiserPage id={id} role={role} />;
  return role?.entrant ? (
    <EntrantPage id={id} entrant={role.entrant} onRoleInDoubt={askAgain} />
  ) : (
    <SpectatorPage id={id} />
  );
}

function SpectatorPage({ id }: { readonly id: string }): ReactElement {
  const [entrant, hasKeyEnded] = [useStored(entries)[id], useHasKeyEnded()];
  const tournament = useTournament(WholeTournamentDocument, { id });
  if (!tournament) return <Missing id={id} tournament={tournament} />;
  const round = tournament.rounds.at(-1);
  return (
    <div className="stack roomy narrow">
      <TournamentHeading tournament={tournament} />
      {hasKeyEnded ? null : entrant ? (
        <LostEntry id={id} entrant={entrant} />
      ) : (
        <p role="status">
          You are watching.{' '}
          {tournament.status === 'IN_PROGRESS' && (
            <>
              To play, <Link href="/join">enter a code</Link> from the organiser.{' '}
            </>
          )}
          Do you run this tournament, or did you join on another device? <SignInLink /> with your key.
        </p>
      )}
      <section className="card" aria-label="Table">
        <div className="card-head">
          <h2>{round ? 'Standings' : 'Entrants'}</h2>
          {round?.status === 'OPEN' && <Countdown deadline={round.closesAt} />}
        </div>
        <Standings rows={tournament.standings} round={round} />
        {round && <Downloads tournament={tournament} />}
      </section>
    </div>
  );
}
