import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { hasEnded } from '../../../src/contest/domain/state.js';
import { addDays, datesIn, monthOf } from '../../../src/daily/domain/calendar.js';
import { counted } from '../../../src/games/domain/words.js';
import { DailiesDocument, type DailyResultFragment } from '../api/operations.generated.js';
import { usePolled } from '../api/use-polled.js';
import { dayInWords } from '../daily/dates.js';
import { useChosenGame } from '../daily/game-choice.js';
import { PeriodSteps } from '../daily/period-steps.js';

const POLL_MS = 60_000;
const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

interface CalendarProps {
  readonly id: string;
  readonly today: string;
  readonly playerKey: string | undefined;
}

/** A player's dailies, a month at a time. Each one that they began leads to its game. */
export function Calendar({ id, today, playerKey }: CalendarProps): ReactElement {
  const [month, setMonth] = useState(monthOf(today));
  const dailies =
    usePolled(DailiesDocument, { id, month, game: useChosenGame() }, POLL_MS, 0, playerKey).data?.player
      ?.dailies ?? [];
  const blanks = (new Date(month).getUTCDay() + 6) % 7;
  return (
    <section className="card" aria-label="Calendar">
      <PeriodSteps period={month} lastDate={addDays(today, 1)} onStep={setMonth} />
      <div className="calendar weekdays" aria-hidden>
        {WEEKDAYS.map((day) => (
          <span key={day}>{day}</span>
        ))}
      </div>
      <ol className="calendar">
        {datesIn(month).map((date, index) => (
          <li
            key={date}
            style={index === 0 ? { gridColumnStart: blanks + 1 } : undefined}
            aria-current={date === today && 'date'}
          >
            <Day date={date} number={index + 1} result={dailies.find((daily) => daily.date === date)} />
          </li>
        ))}
      </ol>
      <p className="footnote">
        Under each date: the attempts that solved it, ✕ if it was not solved, or … while it is being played.
      </p>
    </section>
  );
}

interface DayProps {
  readonly date: string;
  readonly number: number;
  readonly result: DailyResultFragment | undefined;
}

function Day({ date, number, result }: DayProps): ReactElement {
  if (!result) return <span translate="no">{number}</span>;
  const { status, attemptCount, gameId } = result;
  const [className, mark, words] =
    status === 'SOLVED'
      ? ['solved', attemptCount, `solved in ${counted(attemptCount, 'attempt')}`]
      : !hasEnded(result)
        ? ['playing', '…', 'being played']
        : ['failed', '✕', 'not solved'];
  return (
    <Link href={`/games/${gameId}`} className={className}>
      <span className="unseen">{`${dayInWords(date)}: ${words}`}</span>
      <span aria-hidden translate="no">
        {number}
      </span>
      <b aria-hidden translate="no">
        {mark}
      </b>
    </Link>
  );
}
