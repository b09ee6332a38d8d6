import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { NO_LEAGUE, readLeagueId } from '../../../src/games/domain/league.js';
import { counted, duration } from '../../../src/games/domain/words.js';
import {
  LeaderboardChangedDocument,
  LeaderboardDocument,
  type EntryFragment,
} from '../api/operations.generated.js';
import { useChanges } from '../api/use-changes.js';
import { Name } from '../parts/names.js';
import { Pages } from '../parts/pages.js';
import { ErrorMessage } from '../parts/error-message.js';
import { keepLeagueKey, leagueInLink } from './league-keys.js';
import { Search, useParameter } from './search.js';

const PAGE = 10;

export function Leaderboard(): ReactElement {
  const [league, setLeague] = useParameter('league');
  const [name, setName] = useParameter('find');
  const isMalformed = league !== '' && readLeagueId(league) === NO_LEAGUE;
  // An organiser may well paste the league's secret key, which must not end up in the address.
  const openLeague = (typed: string): void => setLeague(leagueInLink(typed) ?? keepLeagueKey(typed) ?? typed);
  return (
    <section className="card leaderboard" aria-label="Leaderboard">
      <div className="card-head">
        <h2>{league ? 'League table' : 'Leaderboard'}</h2>
        <Search label="Find a name" placeholder="Find a whole name" value={name} onSearch={setName} />
      </div>
      {!isMalformed && (
        <Entries key={`${league} ${name}`} league={league || null} playerName={name || null} />
      )}
      <Search label="League id" value={league} onSearch={openLeague} />
      <ErrorMessage
        message={isMalformed ? "A league's id has 16 hex digits. Check that it is whole." : null}
      />
    </section>
  );
}

interface EntriesProps {
  readonly league: string | null;
  readonly playerName: string | null;
}

function Entries({ league, playerName }: EntriesProps): ReactElement {
  const changes = useChanges(LeaderboardChangedDocument, { league });
  return (
    <ol className="lines">
      <Pages
        query={LeaderboardDocument}
        variables={{ league, playerName, first: PAGE }}
        changes={changes}
        line={(entry) => <Entry key={`${entry.gameId}:${entry.seat}`} entry={entry} />}
        empty={`Nobody ${playerName ? 'of that name ' : ''}has solved a contest ${league ? 'in this league' : 'here'} yet.${playerName ? ' Type the whole name.' : ''}`}
        more="More places"
      />
    </ol>
  );
}

function Entry({ entry }: { readonly entry: EntryFragment }): ReactElement {
  const { rank, gameId, seat, playerName, attemptCount, elapsedMs } = entry;
  return (
    <li>
      <Link href={`/games/${gameId}/replay?seat=${seat}`}>
        <span className={rank === 1 ? 'rank first' : 'rank'} translate="no">
          {rank}
        </span>
        <span className="who">
          <Name name={playerName} />
        </span>
        <span>{counted(attemptCount, 'attempt')}</span>
        <span className="muted time">{duration(elapsedMs)}</span>
      </Link>
    </li>
  );
}
