import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { shownRank } from '../../../src/contest/domain/points.js';
import { tablePath } from './dates.js';
import type { MyDaily } from './use-my-daily.js';
import { useToday } from './use-today.js';

/** A daily that has ended: its points, the player's rank and streak, and when the next one comes. */
export function DailySummary({
  date,
  daily,
  game,
}: {
  readonly game?: string | undefined;
  readonly date: string;
  readonly daily: MyDaily | undefined;
}): ReactElement {
  const { today, minutesLeft } = useToday();
  const hours = Math.floor(minutesLeft / 60);
  const facts = [
    ['Points', daily?.dailies[0]?.points],
    [date === today ? 'Rank today' : 'Rank that day', daily?.dailyStanding && shownRank(daily.dailyStanding)],
    ['Day streak', daily?.streak.current],
  ] as const;
  return (
    <div className="daily-summary">
      <Facts facts={facts} />
      <p className="muted">
        {date < today ? (
          <Link href="/">Today's daily is here.</Link>
        ) : (
          <>
            The next daily comes{' '}
            {date === today
              ? `in ${hours > 0 ? `${hours} h ` : ''}${minutesLeft % 60} min.`
              : 'the day after.'}
          </>
        )}{' '}
        <Link href={tablePath(date, game)}>See the table</Link>
      </p>
    </div>
  );
}

export function Facts({
  facts,
}: {
  readonly facts: readonly (readonly [string, number | null | undefined])[];
}): ReactElement {
  return (
    <dl className="facts">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd translate="no">{value?.toLocaleString('en') ?? '–'}</dd>
        </div>
      ))}
    </dl>
  );
}
