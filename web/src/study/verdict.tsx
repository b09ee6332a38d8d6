import { useEffect, useRef, type ReactElement } from 'react';
import { counted } from '../../../src/rules/words.js';
import { Icon } from '../parts/icon.js';
import type { Report } from './examine.js';

interface VerdictProps {
  readonly report: Report;
  /** So that it is read out when a file has been checked. */
  readonly takesFocus?: boolean;
}

export function Verdict({ report, takesFocus = false }: VerdictProps): ReactElement {
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    if (takesFocus) box.current?.focus({ preventScroll: true });
  }, [report, takesFocus]);

  const { valid, complete, eventCount, findings } = report;
  const events = counted(eventCount, 'event', 'events');
  const [look, icon, title, text] = !valid
    ? ([
        'fails',
        'cross',
        'Not valid',
        `This browser played the game again, and found ${counted(findings.length, 'fault', 'faults')}.`,
      ] as const)
    : complete
      ? ([
          'holds',
          'check',
          'Valid and complete',
          `This browser played the game again, and all ${events} are as the rules require.`,
        ] as const)
      : ([
          'open',
          'dash',
          'Valid so far',
          `The log stops after ${events}, before the end of the game, so a secret may be unchecked.`,
        ] as const);

  return (
    <section ref={box} className={`verdict ${look}`} aria-label={`Verdict: ${title}`} tabIndex={-1}>
      <span className="mark">
        <Icon name={icon} />
      </span>
      <div>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
    </section>
  );
}
