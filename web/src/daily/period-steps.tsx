import type { ReactElement } from 'react';
import { Icon } from '../parts/icon.js';
import { isMonth, neighbourOf, periodInWords } from './dates.js';

interface PeriodStepsProps {
  readonly period: string;
  /** The last date that there is any point in going to. */
  readonly lastDate: string;
  readonly onStep: (period: string) => void;
}

/** A date or a month as a heading, between buttons for the one before and the one after. */
export function PeriodSteps({ period, lastDate, onStep }: PeriodStepsProps): ReactElement {
  const unit = isMonth(period) ? 'month' : 'day';
  const isLast = neighbourOf(period, 1) > lastDate;
  return (
    <div className="period-steps">
      <button
        className="button square"
        aria-label={`Previous ${unit}`}
        onClick={() => onStep(neighbourOf(period, -1))}
      >
        <Icon name="previous" />
      </button>
      <h2 aria-live="polite">{periodInWords(period)}</h2>
      <button
        className="button square"
        aria-label={`Next ${unit}`}
        aria-disabled={isLast}
        onClick={() => isLast || onStep(neighbourOf(period, 1))}
      >
        <Icon name="next" />
      </button>
    </div>
  );
}
