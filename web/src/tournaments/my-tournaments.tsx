import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { MyTournamentsDocument, type MyTournamentsQuery } from '../api/operations.generated.js';
import { usePolled } from '../api/use-polled.js';
import { ownPlayer } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { Name } from '../parts/names.js';
import { stageOf } from './progress.js';

const POLL_MS = 15_000;
const MOST_ON_HOME_PAGE = 3;
const RECENT_MS = 14 * 86_400_000;

type Listed = NonNullable<MyTournamentsQuery['me']>['tournaments'];

/** The way back, from the home page, to the tournaments that are going on or have lately finished. */
export function RecentTournaments(): ReactElement | null {
  const key = useStored(ownPlayer)?.key;
  return key === undefined ? null : <Recent playerKey={key} />;
}

function Recent({ playerKey }: { readonly playerKey: string }): ReactElement | null {
  const all = useListed(playerKey);
  const [since] = useState(() => Date.now() - RECENT_MS);
  const shown = [
    ...all.filter(({ status }) => status === 'IN_PROGRESS'),
    ...all.filter(
      ({ status, rounds }) =>
        status === 'FINISHED' && new Date(rounds.at(-1)?.closesAt ?? 0).getTime() > since,
    ),
  ].slice(0, MOST_ON_HOME_PAGE);
  if (shown.length === 0) return null;
  return (
    <nav className="card recent-tournaments" aria-label="Your tournaments">
      <Lines tournaments={shown} />
      {all.length > shown.length && (
        <Link className="muted" href="/tournaments">
          All your tournaments
        </Link>
      )}
    </nav>
  );
}

export function AllTournaments({ playerKey }: { readonly playerKey: string }): ReactElement | null {
  const tournaments = useListed(playerKey);
  if (tournaments.length === 0) return null;
  return (
    <section className="card" aria-label="Your tournaments">
      <h2>Your tournaments</h2>
      <Lines tournaments={tournaments} />
    </section>
  );
}

function useListed(playerKey: string): Listed {
  return usePolled(MyTournamentsDocument, {}, POLL_MS, 0, playerKey).data?.me?.tournaments ?? [];
}

function Lines({ tournaments }: { readonly tournaments: Listed }): ReactElement {
  return (
    <ul className="lines">
      {tournaments.map((tournament) => (
        <li key={tournament.id}>
          <Link href={`/tournaments/${tournament.id}`}>
            <span className="who">
              <Name name={tournament.name} />
            </span>
            <span className={tournament.rounds.at(-1)?.status === 'OPEN' ? 'badge live' : 'badge'}>
              {stageOf(tournament)}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
