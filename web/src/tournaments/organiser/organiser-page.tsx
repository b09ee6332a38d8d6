import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { WholeTournamentDocument } from '../../api/operations.generated.js';
import { deleteTournament } from '../../api/tournament.js';
import { useTournament, type Role } from '../../api/use-tournament.js';
import { ownPlayer } from '../../device/player.js';
import { useStored } from '../../device/storage.js';
import { Confirm } from '../../parts/dialog.js';
import { ErrorMessage } from '../../parts/error-message.js';
import { useAction } from '../../parts/use-action.js';
import { saveKey } from '../../players/key-file.js';
import { EntrantStatus } from '../entrant-status.js';
import { Missing, TournamentHeading } from '../tournament-heading.js';
import { EntryCard } from './entry-card.js';
import { NextStep } from './next-step.js';
import { Roster } from './roster.js';

export function OrganiserPage({ id, role }: { readonly id: string; readonly role: Role }): ReactElement {
  const tournament = useTournament(WholeTournamentDocument, { id });
  const [, navigate] = useLocation();
  const deleting = useAction();
  if (!tournament) return <Missing id={id} tournament={deleting.isBusy ? undefined : tournament} />;
  const own = tournament.standings.find(({ entrant }) => entrant === role.entrant);
  const code = role.joinCode ?? '';
  return (
    <div className="stack roomy">
      <TournamentHeading tournament={tournament} />
      <NextStep tournament={tournament} code={code} />
      <KeyReminder />
      {own && (
        <section className="card own-entry" aria-label="You">
          <h2>You are playing too</h2>
          <EntrantStatus tournament={tournament} own={own} />
        </section>
      )}
      <div className="halves organiser">
        {tournament.status === 'IN_PROGRESS' && <EntryCard tournament={tournament} code={code} />}
        <Roster tournament={tournament} ownEntrant={role.entrant} />
      </div>
      <div className="actions">
        <Confirm
          label="Delete tournament"
          isSent={deleting.isBusy}
          question="Delete this tournament for good?"
          consequence="Its names, its standings and all its games are erased, for everyone. Download the CSV first if you want the results."
          cancel="Keep it"
          onConfirm={() =>
            deleting.run(() => deleteTournament(id).then(() => navigate('/tournaments', { replace: true })))
          }
        />
        <ErrorMessage message={deleting.error} />
      </div>
    </div>
  );
}

function KeyReminder(): ReactElement | null {
  const player = useStored(ownPlayer);
  if (!player || player.backup === 'saved' || player.replacing) return null;
  return (
    <div className="key-reminder">
      <p>
        <b>Save your key.</b> Only this browser can run the tournament until you do, and a lost key cannot be
        recovered.
      </p>
      <button className="button" onClick={() => saveKey(player)}>
        Save key
      </button>
    </div>
  );
}
