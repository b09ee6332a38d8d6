import type { ReactElement } from 'react';
import { useServerClock } from '../api/use-server-clock.js';

const HURRY_SECONDS = 10;

interface CountdownProps {
  readonly deadline: Date | number | string;
  /** Whether a screen reader is told when time is nearly up. */
  readonly warns?: boolean;
}

export function Countdown({ deadline, warns = false }: CountdownProps): ReactElement | null {
  const now = useServerClock();
  if (now === null) return null;
  const seconds = Math.max(0, Math.ceil((new Date(deadline).getTime() - now) / 1000));
  const hurry = seconds <= HURRY_SECONDS;
  return (
    <>
      <span role="timer" className={hurry ? 'countdown hurry' : 'countdown'}>
        {Math.floor(seconds / 60)}:{`${seconds % 60}`.padStart(2, '0')} left
      </span>
      {warns && (
        <span role="alert" className="unseen">
          {hurry && 'Time is nearly up.'}
        </span>
      )}
    </>
  );
}
