import { useEffect, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { leagueOf, NO_LEAGUE, readLeagueId } from '../../../src/rules/league.js';
import { Refusal } from '../../../src/rules/refusal.js';
import { counted, duration } from '../../../src/rules/words.js';
import { follow } from '../api/follow.js';
import {
  LeaderboardChangedDocument,
  type LeaderboardChangedSubscription,
} from '../api/operations.generated.js';
import { Trouble } from '../parts/trouble.js';
import { Search, useParameter } from './search.js';

export function Leaderboard(): ReactElement {
  const [league, setLeague] = useParameter('league');
  const isMalformed = league !== '' && readLeagueId(league) === NO_LEAGUE;
  return (
    <section className="card" aria-label="Leaderboard">
      <div className="card-head">
        <h2>{league ? 'League table' : 'Leaderboard'}</h2>
        <Search label="League id" value={league} onSearch={(typed) => setLeague(withoutKey(typed))} />
      </div>
      <Trouble message={isMalformed ? "A league's id has 16 hex digits. Check that it is whole." : null} />
      {!isMalformed && <Entries key={league} league={league || null} />}
    </section>
  );
}

function Entries({ league }: { readonly league: string | null }): ReactElement {
  const [entries, setEntries] = useState<LeaderboardChangedSubscription['leaderboardChanged']>();
  useEffect(
    () =>
      follow(
        LeaderboardChangedDocument,
        () => ({ league }),
        (data) => setEntries(data.leaderboardChanged),
      ),
    [league],
  );

  if (entries?.length === 0)
    return <p className="empty">Nobody has solved a contest {league ? 'in this league' : 'here'} yet.</p>;
  return (
    <ol className="lines">
      {entries?.map(({ rank, gameId, seat, playerName, attemptCount, elapsedMs }) => (
        <li key={`${gameId}:${seat}`}>
          <Link href={`/games/${gameId}/replay`}>
            <span className={rank === 1 ? 'rank first' : 'rank'}>{rank}</span>
            <span className="who">
              <bdi>{playerName}</bdi>
            </span>
            <span>{counted(attemptCount, 'attempt', 'attempts')}</span>
            <span className="muted time">{duration(elapsedMs)}</span>
          </Link>
        </li>
      ))}
    </ol>
  );
}

/** An organiser may well paste the league's secret key, which must not end up in the address. */
function withoutKey(typed: string): string {
  const id = leagueOf(typed);
  return id instanceof Refusal ? typed : id;
}
