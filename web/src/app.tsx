import { useEffect, useRef, type ReactElement } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { useFailedRequestId, useIsReconnecting } from './api/connection.js';
import { TablePage } from './daily/table-page.js';
import { restoreScroll } from './device/history.js';
import { ownPlayer } from './device/player.js';
import { useStored } from './device/storage.js';
import { GamePage } from './game/game-page.js';
import { Home } from './home/home.js';
import icon from './icon.svg';
import { DroppedElsewhere } from './parts/move-news.js';
import { NotFound } from './parts/not-found.js';
import { KeyEnded } from './players/key-ended.js';
import { PlayerPage } from './players/player-page.js';
import { SignInLink } from './players/sign-in-link.js';
import { SignInPage } from './players/sign-in-page.js';
import { API_URL } from './site.js';
import { DropTarget } from './study/dropped.js';
import { LazyBoundary, TranscriptPage } from './study/lazy.js';
import { JoinPage } from './tournaments/join-page.js';
import { NewTournamentPage } from './tournaments/new-tournament-page.js';
import { ProjectorPage } from './tournaments/projector/projector-page.js';
import { TournamentPage } from './tournaments/tournament-page.js';

export function App(): ReactElement {
  return (
    <Switch>
      <Route path="/tournaments/:id/projector">
        {({ id }) => (
          <>
            <Reconnecting note="" />
            <ProjectorPage key={id} id={id.toLowerCase()} />
          </>
        )}
      </Route>
      <Route component={Site} />
    </Switch>
  );
}

function Site(): ReactElement {
  const [path] = useLocation();
  const player = useStored(ownPlayer);
  const main = useRef<HTMLElement>(null);
  const firstPath = useRef<string | null>(path);
  useEffect(() => {
    if (path === firstPath.current) return undefined;
    firstPath.current = null;
    // The link that led here is gone, and a keyboard would have to start again from the top.
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
    return restoreScroll();
  }, [path]);

  return (
    <>
      <header className="masthead">
        <Reconnecting note="Your moves are kept." />
        <Link href="/" className="brand" translate="no">
          <img src={icon} alt="" width={28} height={28} />
          Cowbell
        </Link>
        <nav aria-label="Site">
          <Link href="/daily">Daily table</Link>
          {player ? <Link href={`/players/${player.id}`}>Your page</Link> : <SignInLink />}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <KeyEnded />
        <Switch>
          <Route path="/">
            <DroppedElsewhere />
            <Home />
          </Route>
          <Route path="/games/:id/:view?">
            {({ id, view }) => <GamePage key={id} gameId={id.toLowerCase()} view={view ?? ''} />}
          </Route>
          <Route path="/daily/:period?">{({ period }) => <TablePage typed={period} />}</Route>
          <Route path="/players/:id">{({ id }) => <PlayerPage key={id} id={id.toLowerCase()} />}</Route>
          <Route path="/sign-in" component={SignInPage} />
          <Route path="/join" component={JoinPage} />
          <Route path="/tournaments" component={NewTournamentPage} />
          <Route path="/tournaments/:id">
            {({ id }) => <TournamentPage key={id} id={id.toLowerCase()} />}
          </Route>
          <Route path="/transcript">
            <LazyBoundary>
              <TranscriptPage />
            </LazyBoundary>
          </Route>
          <Route>
            <NotFound />
          </Route>
        </Switch>
        <DropTarget />
      </main>
      <footer>
        <span>Every hint is on a signed record.</span>
        <Link href="/transcript">Check a transcript</Link>
        <a href={API_URL}>API</a>
      </footer>
    </>
  );
}

function Reconnecting({ note }: { readonly note: string }): ReactElement {
  const isReconnecting = useIsReconnecting();
  const requestId = useFailedRequestId();
  return (
    <div role="status" className="connection">
      {isReconnecting && (
        <p className="reconnecting">
          {requestId ? `Server error ${requestId}. Trying again…` : `Reconnecting… ${note}`}
        </p>
      )}
    </div>
  );
}
