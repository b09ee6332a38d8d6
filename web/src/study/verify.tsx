import { useState, type ReactElement, type ReactNode } from 'react';
import { readReceipt } from '../../../src/event-sourcing/domain/event.js';
import { transcriptOf } from '../../../src/games/domain/transcript.js';
import { Checks } from './checks.js';
import { withReceipts, type Examined } from './examine.js';
import { Verdict } from './verdict.js';

export function Verify({ examined }: { readonly examined: Examined }): ReactElement {
  return (
    <div className="stack roomy narrow">
      <Audit examined={examined}>{(checked) => <Checks examined={checked} />}</Audit>
      <div className="actions">
        <button className="button primary" onClick={() => download(examined)}>
          Download transcript
        </button>
        <span className="muted">
          Anyone can check it, here or with <code translate="no">cowbell verify</code>.
        </span>
      </div>
    </div>
  );
}

interface AuditProps {
  readonly examined: Examined;
  readonly takesFocus?: boolean;
  /** Gets the audit with the pasted receipts in it. */
  readonly children: (checked: Examined) => ReactNode;
}

/** The verdict, and a field for receipts that were kept somewhere else, which count towards it. */
export function Audit({ examined, takesFocus = false, children }: AuditProps): ReactElement {
  const [typed, setTyped] = useState('');
  const pasted = (typed.match(/[^\s,;"']+/g) ?? []).map(readReceipt);
  const receipts = pasted.filter((each) => each !== null);
  const hasUnreadReceipt = receipts.length < pasted.length;
  const checked = withReceipts(examined, receipts);
  const fails = checked.report.findings.length > examined.report.findings.length;

  const these = receipts.length > 1 ? 'all of these receipts' : 'this receipt';
  const outcome = fails
    ? `Not valid: the chain does not pass through ${these}.`
    : hasUnreadReceipt
      ? 'A receipt has 64 hex digits. Check that it is whole.'
      : receipts.length > 0 && `The chain passes through ${these}.`;
  return (
    <>
      <Verdict examined={checked} hasUnreadReceipt={hasUnreadReceipt} takesFocus={takesFocus} />
      <div className="receipts">
        <label className="labelled">
          Have a receipt from elsewhere? Paste it here.
          <input
            value={typed}
            spellCheck={false}
            autoComplete="off"
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <p role="status" className={fails || hasUnreadReceipt ? 'finding' : 'muted'}>
          {outcome}
        </p>
      </div>
      {children(checked)}
    </>
  );
}

function download({ events }: Examined): void {
  const file = new Blob([`${JSON.stringify(transcriptOf(events), null, 2)}\n`], { type: 'application/json' });
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: `cowbell-${events[0]?.gameId ?? 'game'}.json`,
  });
  link.click();
}
