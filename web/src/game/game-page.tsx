import { useEffect, type ReactElement } from 'react';
import { Link } from 'wouter';
import type { GameFragment } from '../api/operations.generated.js';
import { resumeJoins } from '../api/seating.js';
import { useGame } from '../api/use-game.js';
import { useIsErased } from '../api/use-is-erased.js';
import { useMoves, type Moves } from '../api/use-moves.js';
import { useOwnSeat } from '../api/use-own-seat.js';
import { ContestScreen } from '../contest/contest-screen.js';
import { useInviteFromLink } from '../contest/invite-link.js';
import { dailyDateOf } from '../daily/dates.js';
import { evidenceOf } from '../device/evidence.js';
import { isSeated, credentialsOf } from '../device/credentials.js';
import { useHasKeyEnded } from '../device/player.js';
import { visits } from '../device/receipts.js';
import { useStored } from '../device/storage.js';
import { DuelScreen } from '../duel/duel-screen.js';
import { MatchScreen } from '../match/lazy.js';
import { PairsScreen } from '../pairs/pairs-screen.js';
import { NotFound } from '../parts/not-found.js';
import { useTitle } from '../parts/use-title.js';
import { SeatedPlayers } from '../players/seated-players.js';
import { fetchStudy, GameStudy, LazyBoundary, MyEvidence } from '../study/lazy.js';
import { LostEntryNotice } from '../tournaments/lost-entry-notice.js';
import { KeyWarning } from './key-warning.js';
import { isInTournament, UnrankedNotice } from './unranked.js';

interface GamePageProps {
  readonly gameId: string;
  readonly view: string;
}

export function GamePage({ gameId, view }: GamePageProps): ReactElement {
  useInviteFromLink(gameId);
  const credentials = useStored(credentialsOf(gameId));
  const { game, accept } = useGame(gameId, isSeated(credentials));
  const moves = useMoves(gameId, game?.version, accept);
  const isSeatKnown = useOwnSeat(gameId, useHasKeyEnded() || moves.dropped);
  useEffect(() => resumeJoins(gameId), [gameId]);
  const isLoaded = !!game;
  useEffect(() => {
    if (isLoaded) fetchStudy();
  }, [isLoaded]);

  if (game === undefined || !isSeatKnown) return <p className="loading">Loading the game…</p>;
  if (game === null) return <Gone gameId={gameId} />;
  if (view !== '' && view !== 'replay' && view !== 'verify') return <NotFound />;

  return (
    <>
      <Heading game={game} view={view} seated={isSeated(credentials)} />
      <KeyWarning receipt={game.receipt} />
      {view === '' ? (
        <>
          <UnrankedNotice game={game} seats={Object.keys(credentials.tokens).map(Number)} />
          {'tournamentId' in game && game.tournamentId && (
            <LostEntryNotice tournamentId={game.tournamentId} moves={moves} />
          )}
          <GameScreen game={game} moves={moves} accept={accept} />
          <SeatedPlayers game={game} />
        </>
      ) : (
        <LazyBoundary>
          <GameStudy game={game} view={view} />
        </LazyBoundary>
      )}
    </>
  );
}

/** The game may have been erased since this device played it. */
function Gone({ gameId }: { readonly gameId: string }): ReactElement {
  const { events } = useStored(evidenceOf(gameId));
  const { tournamentId } = useStored(visits).find((visit) => visit.gameId === gameId) ?? {};
  const wentWithTournament = useIsErased(tournamentId);
  return (
    <div className="stack roomy narrow">
      {wentWithTournament ? (
        <NotFound what="tournament" id={tournamentId} />
      ) : (
        wentWithTournament === false && <NotFound id={gameId} />
      )}
      {events.length > 0 && (
        <LazyBoundary>
          <MyEvidence gameId={gameId} />
        </LazyBoundary>
      )}
    </div>
  );
}

interface HeadingProps {
  readonly game: GameFragment;
  readonly view: string;
  readonly seated: boolean;
}

function Heading({ game, view, seated }: HeadingProps): ReactElement {
  const first = game.status === 'FINISHED' ? 'Result' : seated ? 'Play' : 'Watch';
  const views: Record<string, string> = {
    '': first,
    replay: 'Replay',
    verify: 'Verify',
  };
  const title = dailyDateOf(game) ? 'Daily' : isInTournament(game) ? 'Round' : game.__typename;
  useTitle(`${title}: ${views[view] ?? ''}`);
  return (
    <div className="heading">
      <h1>{title}</h1>
      {!game.ranked && !isInTournament(game) && <span className="badge">Unranked</span>}
      <nav className="segments" aria-label="This game">
        {Object.entries(views).map(([each, label]) => (
          <Link
            key={each}
            href={`/games/${game.gameId}${each && `/${each}`}`}
            aria-current={each === view && 'page'}
          >
            {label}
          </Link>
        ))}
      </nav>
    </div>
  );
}

interface GameScreenProps {
  readonly game: GameFragment;
  readonly moves: Moves;
  readonly accept: (game: GameFragment) => void;
}

function GameScreen({ game, moves, accept }: GameScreenProps): ReactElement {
  switch (game.__typename) {
    case 'Contest':
      return <ContestScreen contest={game} moves={moves} onJoined={accept} />;
    case 'Duel':
      return <DuelScreen duel={game} moves={moves} />;
    case 'Pairs':
      return <PairsScreen pairs={game} moves={moves} />;
    case 'Match':
      return (
        <LazyBoundary>
          <MatchScreen match={game} moves={moves} onJoined={accept} />
        </LazyBoundary>
      );
  }
}
