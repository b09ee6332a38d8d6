import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { addDays, monthOf, readPeriod } from '../../../src/daily/domain/calendar.js';
import { counted, duration } from '../../../src/games/domain/words.js';
import { Refusal } from '../../../src/refusal.js';
import {
  DailyStandingDocument,
  DailyStandingsChangedDocument,
  DailyStandingsDocument,
  type DailyRowFragment,
} from '../api/operations.generated.js';
import { useChanges } from '../api/use-changes.js';
import { usePolled } from '../api/use-polled.js';
import { ownPlayer } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { Name } from '../parts/names.js';
import { NotFound } from '../parts/not-found.js';
import { Pages } from '../parts/pages.js';
import { Rank } from '../parts/rank.js';
import { useTitle } from '../parts/use-title.js';
import { PlayerTag } from '../players/player-tag.js';
import { isMonth, tablePath } from './dates.js';
import { GameChoice, useChosenGame } from './game-choice.js';
import { PeriodSteps } from './period-steps.js';
import { useToday } from './use-today.js';

const PAGE = 20;
const POLL_MS = 15_000;

/** The daily's table for a date or a month; today's if the address names none. */
export function TablePage({ typed }: { readonly typed: string | undefined }): ReactElement {
  const { today } = useToday();
  const period = readPeriod(typed ?? today);
  return period instanceof Refusal ? (
    <NotFound what="table" />
  ) : (
    <PeriodTable period={period} today={today} />
  );
}

function PeriodTable({ period, today }: { readonly period: string; readonly today: string }): ReactElement {
  const [, navigate] = useLocation();
  const game = useChosenGame();
  useTitle("The daily's table");
  const month = monthOf(period);
  const day = !isMonth(period) ? period : today.startsWith(month) ? today : `${month}-01`;
  return (
    <div className="narrow">
      <div className="heading">
        <h1>The daily</h1>
        <nav className="segments" aria-label="Period">
          <Link href={tablePath(day, game)} aria-current={period === day && 'page'}>
            Day
          </Link>
          <Link href={tablePath(month, game)} aria-current={period === month && 'page'}>
            Month
          </Link>
        </nav>
      </div>
      <GameChoice />
      <section className="card" aria-label="Table">
        {/* Tomorrow has begun somewhere. */}
        <PeriodSteps
          period={period}
          lastDate={addDays(today, 1)}
          onStep={(next) => navigate(tablePath(next, game), { replace: true })}
        />
        <Rows key={tablePath(period, game)} period={period} today={today} />
        <p className="footnote">
          {!game && 'A solved daily scores 11 less its attempts. '}More points come first, and then less time.
        </p>
      </section>
    </div>
  );
}

function Rows({ period, today }: { readonly period: string; readonly today: string }): ReactElement {
  const ownId = useStored(ownPlayer)?.id;
  const game = useChosenGame();
  const changes = useChanges(DailyStandingsChangedDocument, { period, game });
  const invitation = today.startsWith(period) && (
    <p className="muted">
      You are not in this table yet. <Link href="/">Play today's daily</Link>
    </p>
  );
  return (
    <>
      {ownId ? <OwnRow id={ownId} period={period} changes={changes} otherwise={invitation} /> : invitation}
      <ol className="lines daily-rows" aria-label="Everyone">
        <Pages
          query={DailyStandingsDocument}
          variables={{ period, game, first: PAGE }}
          changes={changes}
          line={(row) => (
            <Row key={row.player.id} row={row} period={period} isOwn={row.player.id === ownId} />
          )}
          empty={`Nobody has finished a daily ${isMonth(period) ? 'in this month' : 'for this date'}.`}
          more="More places"
        />
      </ol>
    </>
  );
}

interface OwnRowProps {
  readonly id: string;
  readonly period: string;
  readonly changes: number;
  readonly otherwise: ReactElement | false;
}

/** Above the table, as it may be many pages down. */
function OwnRow({ id, period, changes, otherwise }: OwnRowProps): ReactElement | false {
  const { data } = usePolled(DailyStandingDocument, { id, period, game: useChosenGame() }, POLL_MS, changes);
  const row = data?.player?.dailyStanding;
  // A player who is hidden is null, and no daily would put them in the table.
  if (!row) return Boolean(data?.player) && otherwise;
  return (
    <>
      <h2 className="list-label">Your place</h2>
      <ul className="lines daily-rows" aria-label="Your place">
        <Row row={row} period={period} isOwn />
      </ul>
      <h2 className="list-label">Everyone</h2>
    </>
  );
}

interface RowProps {
  readonly row: DailyRowFragment;
  readonly period: string;
  readonly isOwn: boolean;
}

function Row({ row: { rank, player, points, played, elapsedMs }, period, isOwn }: RowProps): ReactElement {
  const details = [isMonth(period) && counted(played, 'day'), points > 0 && duration(elapsedMs)];
  return (
    <li className={isOwn ? 'own' : undefined}>
      <Link href={`/players/${player.id}${location.search}`}>
        <Rank row={{ rank, points }} />
        <span className="who">
          <Name name={player.name} />
          <small>
            <PlayerTag id={player.id} />
            {isOwn && ' · you'}
          </small>
        </span>
        <span className="points">
          {counted(points, 'point')}
          <small>{details.filter(Boolean).join(' · ') || 'not solved'}</small>
        </span>
      </Link>
    </li>
  );
}
