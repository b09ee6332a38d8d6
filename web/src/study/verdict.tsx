import { useEffect, useRef, type ReactElement } from 'react';
import { counted } from '../../../src/rules/words.js';
import { Icon } from '../parts/icon.js';
import type { Report } from './examine.js';

const ICONS = { holds: 'check', fails: 'cross', open: 'dash' } as const;

type Look = keyof typeof ICONS;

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

  const { look, title, text } = verdictOn(report);
  return (
    <section ref={box} className={`verdict ${look}`} aria-label={`Verdict: ${title}`} tabIndex={-1}>
      <Mark look={look} />
      <div>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
    </section>
  );
}

export function Mark({ look }: { readonly look: Look }): ReactElement {
  return (
    <span className="mark">
      <Icon name={ICONS[look]} />
    </span>
  );
}

function verdictOn({ valid, complete, eventCount, findings }: Report): {
  look: Look;
  title: string;
  text: string;
} {
  const events = counted(eventCount, 'event', 'events');
  if (!valid) {
    const text = `This browser played the game again, and found ${counted(findings.length, 'fault', 'faults')}.`;
    return { look: 'fails', title: 'Not valid', text };
  }
  if (complete) {
    const text = `This browser played the game again, and all ${events} are as the rules require.`;
    return { look: 'holds', title: 'Valid and complete', text };
  }
  const text = `The log stops after ${events}, before the end of the game, so a secret may be unchecked.`;
  return { look: 'open', title: 'Valid so far', text };
}
