import type { ReactElement } from 'react';
import { counted } from '../../../../src/games/domain/words.js';
import { showCode } from '../../../../src/tournaments/domain/code.js';
import { WholeTournamentDocument } from '../../api/operations.generated.js';
import { useIsErased } from '../../api/use-is-erased.js';
import { useRole, useTournament } from '../../api/use-tournament.js';
import { Countdown } from '../../parts/countdown.js';
import { Name } from '../../parts/names.js';
import { QrCode } from '../../parts/qr-code.js';
import { useTitle } from '../../parts/use-title.js';
import { IS_LOCAL } from '../../site.js';
import { hasPlayed, JOIN_ADDRESS, joinLink, stageOf, type WithStandings } from '../progress.js';
import { useLinkedCode } from '../use-linked-code.js';
import { Podium } from './podium.js';
import { ProjectedTable } from './projected-table.js';

/** For a screen that a room can see. It has the code only in the organiser's browser, or by the organiser's link. */
export function ProjectorPage({ id }: { readonly id: string }): ReactElement {
  useTitle('Projector');
  const tournament = useTournament(WholeTournamentDocument, { id });
  const [linked, role] = [useLinkedCode(), useRole(id)];
  const isErased = useIsErased(tournament === null ? id : undefined);
  if (!tournament)
    return (
      <main className="projector">
        <h1>
          {isErased
            ? 'This tournament has been deleted.'
            : tournament === null && isErased === false
              ? 'No such tournament.'
              : 'Loading…'}
        </h1>
      </main>
    );

  const { name, status, entryOpen, standings, rounds } = tournament;
  const round = rounds.at(-1);
  const code = role?.joinCode ?? linked;
  const aside =
    status === 'FINISHED' ? (
      standings[0]?.points ? (
        <Podium standings={standings} />
      ) : null
    ) : (
      entryOpen && code !== null && <Invitation code={code} />
    );
  return (
    <main className="projector">
      <header>
        <div>
          <h1>
            <Name name={name} />
          </h1>
          <p role="status">{captionOf(tournament)}</p>
        </div>
        {round?.status === 'OPEN' && <Countdown deadline={round.closesAt} />}
      </header>
      {aside}
      <ProjectedTable
        standings={standings}
        round={round}
        isOver={status === 'FINISHED'}
        mostColumns={aside ? 2 : 3}
      />
    </main>
  );
}

function captionOf(tournament: WithStandings): string {
  const { status, standings, rounds } = tournament;
  const round = rounds.at(-1);
  if (status === 'FINISHED') return `Final standings, after ${counted(rounds.length, 'round')}`;
  if (!round) return `${counted(standings.length, 'entrant')} so far`;
  if (round.status !== 'OPEN') return stageOf(tournament);
  return `Round ${round.number} · ${standings.filter((row) => hasPlayed(row, round)).length} of ${standings.length} have played`;
}

function Invitation({ code }: { readonly code: string }): ReactElement {
  return (
    <section className="invitation" aria-label="How to join">
      <p>
        Go to <b translate="no">{JOIN_ADDRESS}</b>
      </p>
      <strong className="join-code" translate="no">
        {showCode(code)}
      </strong>
      <QrCode link={joinLink(code)} label="Join link" />
      {IS_LOCAL && <small>This address works only on this computer.</small>}
    </section>
  );
}
