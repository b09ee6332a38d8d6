import { useEffect, type ReactElement } from 'react';
import { Link } from 'wouter';
import { NO_LEAGUE, readLeagueId } from '../../../src/games/domain/league.js';
import { DailyHero } from '../daily/daily-hero.js';
import { useToday } from '../daily/use-today.js';
import { orStandIn, typedName } from '../device/name.js';
import { useStored } from '../device/storage.js';
import { useTitle } from '../parts/use-title.js';
import { RecentTournaments } from '../tournaments/my-tournaments.js';
import { TournamentOffer } from '../tournaments/tournament-offer.js';
import { Leaderboard } from './leaderboard.js';
import { LeaguePlay } from './league-play.js';
import { Lobby } from './lobby.js';
import { NameStatistics } from './name-statistics.js';
import { Offers } from './offers.js';
import { useParameter } from './search.js';
import { Unfinished } from './unfinished.js';

/** Today's daily and the three games or, at a league's link, that league alone. */
export function Home(): ReactElement {
  const [typed] = useParameter('league');
  const league = readLeagueId(typed);
  // Also where the link is damaged: whoever follows it means to play in a league.
  const inLeague = typed !== '';
  useTitle(inLeague ? 'League table' : 'Three guessing games');
  useEffect(() => {
    if (!inLeague) return undefined;
    // Entering or leaving a league changes the whole page, though not its path.
    scrollTo(0, 0);
    return () => scrollTo(0, 0);
  }, [inLeague]);

  const name = useStored(typedName);
  const { today } = useToday();
  return (
    <div className="home">
      {inLeague ? (
        <div className="league-head">
          <h1>League {league !== NO_LEAGUE && <code translate="no">{league}</code>}</h1>
          <Link href="/">Play outside the league</Link>
        </div>
      ) : (
        <>
          <RecentTournaments />
          <DailyHero key={today} today={today} />
          <Unfinished exceptDaily={today} />
          <Offers name={name} />
          <TournamentOffer />
        </>
      )}
      <div className="halves">
        {!inLeague && <Lobby />}
        <Leaderboard />
        {league !== NO_LEAGUE && <LeaguePlay key={league} league={league} name={orStandIn(name)} />}
      </div>
      {inLeague && <Unfinished />}
      <NameStatistics />
    </div>
  );
}
