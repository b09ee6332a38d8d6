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
        <span translate="no">{clockOf(seconds)}</span> left
      </span>
      {warns && (
        <span role="alert" className="unseen">
          {hurry && 'Time is nearly up.'}
        </span>
      )}
    </>
  );
}

function clockOf(seconds: number): string {
  const [minutes, hours, days] = [
    Math.floor(seconds / 60),
    Math.floor(seconds / 3600),
    Math.floor(seconds / 86_400),
  ];
  if (days > 0) return `${days} d ${hours % 24} h`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes}:${`${seconds % 60}`.padStart(2, '0')}`;
}
