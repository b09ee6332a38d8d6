import type { ReactElement } from 'react';
import { useSecondsUntil } from '../api/server-clock.js';

const HURRY_SECONDS = 10;

interface CountdownProps {
  readonly deadline: Date | number | string;
  /** Whether a screen reader is told when time is nearly up. */
  readonly warns?: boolean;
}

export function Countdown({ deadline, warns = false }: CountdownProps): ReactElement | null {
  const seconds = useSecondsUntil(new Date(deadline).getTime());
  if (seconds === null) return null;
  const hurry = seconds <= HURRY_SECONDS;
  return (
    <>
      <span role="timer" className={hurry ? 'countdown hurry' : 'countdown'}>
        <span translate="no">{`${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`}</span> left
      </span>
      {warns && (
        <span role="alert" className="unseen">
          {hurry && 'Time is nearly up.'}
        </span>
      )}
    </>
  );
}
