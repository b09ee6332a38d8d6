import { useEffect, type ReactElement } from 'react';
import { Link } from 'wouter';
import { shownRank } from '../../../src/contest/domain/points.js';
import { monthOf } from '../../../src/daily/domain/calendar.js';
import { MyGamesDocument, PlayerDocument } from '../api/operations.generated.js';
import { usePolled } from '../api/use-polled.js';
import { Facts } from '../daily/daily-summary.js';
import { tablePath } from '../daily/dates.js';
import { GameChoice, useChosenGame } from '../daily/game-choice.js';
import { useToday } from '../daily/use-today.js';
import { noteName, ownPlayer, useHasKeyEnded, type DevicePlayer } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { GameLine } from '../home/game-line.js';
import { Statistics } from '../home/statistics.js';
import { ErrorMessage } from '../parts/error-message.js';
import { Name } from '../parts/names.js';
import { NotFound } from '../parts/not-found.js';
import { Pages } from '../parts/pages.js';
import { useTitle } from '../parts/use-title.js';
import { AllTournaments } from '../tournaments/my-tournaments.js';
import { Calendar } from './calendar.js';
import { DataCard } from './data-card.js';
import { KeyCard } from './key-card.js';

const POLL_MS = 20_000;
const PAGE = 10;

/** What anyone may see of a player. For the player themselves, also their games and their key. */
export function PlayerPage({ id }: { readonly id: string }): ReactElement {
  const { today } = useToday();
  const month = monthOf(today);
  const stored = useStored(ownPlayer);
  const own = stored?.id === id ? stored : null;
  const game = useChosenGame();
  const hasKeyEnded = useHasKeyEnded();
  // A player who is hidden is seen only with their own key. One that is being replaced may be refused already.
  const key = hasKeyEnded || own?.replacing ? undefined : own?.key;
  const { data, error } = usePolled(
    PlayerDocument,
    { id, month, game, today: own && today },
    POLL_MS,
    0,
    key,
  );
  const player = data?.player;
  useEffect(() => {
    if (player) noteName(player);
  }, [player]);
  useTitle(own ? 'Your page' : 'Player');

  if (error) return <ErrorMessage message={error.message} />;
  if (player === undefined) return <p className="loading">Loading the player…</p>;
  if (player === null) return <NotFound what="player" id={id} />;

  const facts = [
    ['Day streak', player.streak.current],
    ['Best streak', player.streak.longest],
    ["Month's rank", player.dailyStanding && shownRank(player.dailyStanding)],
  ] as const;
  return (
    <div className="stack roomy">
      <div className="player-head">
        <div>
          <h1>
            <Name name={own?.name ?? player.name} />
          </h1>
          <code className="muted" translate="no">
            {player.id}
          </code>
        </div>
        <div className="daily-summary">
          <GameChoice />
          <Facts facts={facts} />
          <Link className="muted" href={tablePath(month, game)}>
            See this month's table
          </Link>
        </div>
      </div>
      <div className="halves">
        <Calendar id={id} today={today} playerKey={key} />
        <section className="card" aria-label="Statistics">
          <h2>Statistics</h2>
          <Statistics statistics={player.statistics} />
        </section>
      </div>
      {own && !hasKeyEnded && <OwnPart player={own} />}
    </div>
  );
}

function OwnPart({ player }: { readonly player: DevicePlayer }): ReactElement {
  return (
    <div className="halves own-part">
      <section className="card" aria-label="Your games">
        <h2>Your games</h2>
        <ul className="lines">
          {(['IN_PROGRESS', 'FINISHED'] as const).map((status) => (
            <Pages
              key={status}
              query={MyGamesDocument}
              variables={{ status, first: PAGE }}
              playerKey={player.key}
              line={(game) => <GameLine key={game.gameId} game={game} />}
              empty={status === 'FINISHED' ? 'You have not finished a game yet.' : undefined}
              more={status === 'FINISHED' ? 'Older games' : 'More unfinished games'}
            />
          ))}
        </ul>
      </section>
      <AllTournaments playerKey={player.key} />
      <KeyCard player={player} />
      <DataCard player={player} />
    </div>
  );
}
