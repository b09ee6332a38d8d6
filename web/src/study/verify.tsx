import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { readReceipt, splitReceipts } from '../../../src/receipts/domain/receipt.js';
import { Checks } from './checks.js';
import { download } from './download.js';
import { examine, failsWith, type Examined } from './examine.js';
import { Signatures } from './signatures.js';
import { Verdict } from './verdict.js';

export function Verify({ examined }: { readonly examined: Examined }): ReactElement {
  return (
    <>
      <Audit examined={examined}>{(checked) => <Checks examined={checked} />}</Audit>
      <div className="actions">
        <button className="button primary" onClick={() => download(examined.subject.transcript)}>
          Download transcript
        </button>
        <span className="muted">
          Anyone can check it, here or with <code translate="no">cowbell verify</code>.
        </span>
      </div>
    </>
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
  const pasted = splitReceipts(typed).map(readReceipt);
  const receipts = pasted.flatMap((each) => each?.text ?? []);
  const hasUnreadReceipt = receipts.length < pasted.length;
  const given = receipts.join(' ');
  const checked = useMemo(
    () => (given ? examine(examined.subject, given.split(' ')) : examined),
    [examined, given],
  );
  // The file or this device may have the same receipt, whose failure is then no new finding.
  const failsAlone = useMemo(
    () => given !== '' && failsWith(examined.subject, given.split(' ')),
    [examined, given],
  );
  const fails = failsAlone || checked.report.findings.length > examined.report.findings.length;

  const these = receipts.length > 1 ? 'all of these receipts' : 'this receipt';
  const outcome = fails
    ? `Not valid with ${these}.`
    : hasUnreadReceipt
      ? 'A receipt has 64 hex digits or, if it is signed, three parts joined by dots. Check that it is whole.'
      : receipts.length > 0 &&
        `The chain passes through ${these}${checked.report.valid ? '' : ', but the log has other faults'}.`;
  return (
    <>
      <Verdict examined={checked} hasUnreadReceipt={hasUnreadReceipt} takesFocus={takesFocus} />
      <Signatures examined={checked} />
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
