import { useState, type ReactElement, type ReactNode } from 'react';
import { transcriptOf } from '../../../src/rules/transcript.js';
import { counted } from '../../../src/rules/words.js';
import type { GameFragment, SecretFragment } from '../api/operations.generated.js';
import { toldIn } from '../device/receipts.js';
import { receiptFindings, viewOf, type Examined, type Report } from './examine.js';
import { asText } from './as-text.js';
import { Mark, Verdict } from './verdict.js';

const MOST_SHOWN = 10;
const BADGES = { holds: 'Passed', fails: 'Failed', open: 'Not shown' };

export function Verify({ examined }: { readonly examined: Examined }): ReactElement {
  return (
    <div className="stack roomy narrow">
      <Verdict report={examined.report} />
      <Checks examined={examined} />
      <div className="actions">
        <button className="button primary" onClick={() => download(examined)}>
          Download transcript
        </button>
        <span className="muted">
          Anyone can check it, here or with <code>cowbell verify</code>.
        </span>
      </div>
    </div>
  );
}

export function Checks({ examined }: { readonly examined: Examined }): ReactElement {
  const { report, history, compared, vouchedUpTo } = examined;
  const last = history.at(-1);
  const game = last && viewOf(last);
  const secrets = game ? secretsOf(game) : [];
  const answers = game ? toldIn(game).length : 0;
  // After a fault in the log itself, the other checks may not have been carried to the end.
  const isSound = history.length === report.eventCount;
  const check = (
    name: Report['findings'][number]['check'],
    title: string,
    isMade: boolean,
    passed: ReactNode,
  ): ReactElement => (
    <Check
      title={title}
      findings={report.findings.filter((each) => each.check === name)}
      isMade={isSound && isMade}
    >
      {isSound ? passed : <p>No fault of this kind was found.</p>}
    </Check>
  );

  return (
    <ul className="card checks" aria-label="Checks">
      {check(
        'CHAIN',
        'The log is one unbroken chain',
        true,
        <>
          <p>
            {counted(report.eventCount, 'event', 'events')}, in order, each hashed over the one before. The
            last hash:
          </p>
          <code>{report.headHash}</code>
        </>,
      )}
      {check(
        'COMMITMENT',
        'Each secret was fixed before play',
        secrets.every(({ value }) => value !== null),
        secrets.map(({ owner, commitment, value, salt }, index) => (
          <div key={index}>
            <p>
              {owner}{' '}
              {value === null
                ? 'is not yet published. Its commitment:'
                : 'hashes to the commitment made before the first move on it:'}
            </p>
            <code>{value === null ? commitment : `SHA-256(${salt ?? ''}:${value}) = ${commitment}`}</code>
          </div>
        )),
      )}
      {check(
        'RULES',
        'Every move and answer follows the rules',
        report.complete,
        <p>
          Each move was legal and in time.{' '}
          {report.complete
            ? `The server's ${counted(answers, 'answer', 'answers')} and the result were worked out again from what it published.`
            : 'Answers about a secret that is still hidden can only be checked to agree with each other.'}
        </p>,
      )}
      {check(
        'RECEIPT',
        'It is the game that this device saw',
        compared.hashes > 0,
        <p>
          {compared.hashes > 0
            ? `The chain passes through the ${counted(compared.hashes, 'receipt', 'receipts')} that this device kept during play, and holds the ${counted(compared.told, 'answer', 'answers')} that it was shown.`
            : 'This device did not see the game being played, so it has no receipt. Without one, a log that was forged from end to end would pass.'}
          {vouchedUpTo > 0 &&
            vouchedUpTo < report.eventCount &&
            ` It did not see what came after event ${vouchedUpTo}, so it cannot vouch for that.`}
        </p>,
      )}
      <li>
        <OwnReceipt examined={examined} />
      </li>
    </ul>
  );
}

interface CheckProps {
  readonly title: string;
  readonly findings: Report['findings'];
  readonly isMade: boolean;
  readonly children: ReactNode;
}

function Check({ title, findings, isMade, children }: CheckProps): ReactElement {
  const look = findings.length > 0 ? 'fails' : isMade ? 'holds' : 'open';
  return (
    <li className={look}>
      <Mark look={look} />
      <div>
        <h3>
          {title} <span className="badge">{BADGES[look]}</span>
        </h3>
        {findings.length === 0 && children}
        {findings.slice(0, MOST_SHOWN).map(({ version, message }, index) => (
          <p key={index} className="finding">
            {version !== null && <b>Event {version}. </b>}
            {asText(message)}
          </p>
        ))}
        {findings.length > MOST_SHOWN && <p>And {findings.length - MOST_SHOWN} more.</p>}
      </div>
    </li>
  );
}

/** For a receipt that was kept somewhere else, such as by the terminal client. */
function OwnReceipt({ examined: { events, report } }: { readonly examined: Examined }): ReactElement {
  const [typed, setTyped] = useState('');
  const [fault] = receiptFindings(events, report, typed);
  return (
    <div>
      <label className="labelled">
        Have a receipt from elsewhere? Paste it here.
        <input
          value={typed}
          spellCheck={false}
          autoComplete="off"
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <p role="status" className={fault ? 'finding' : ''}>
        {typed.trim() !== '' && (fault?.message ?? 'The chain passes through this receipt.')}
      </p>
    </div>
  );
}

function secretsOf(game: GameFragment): (SecretFragment & { owner: ReactNode })[] {
  switch (game.__typename) {
    case 'Contest':
      return game.turns.map(({ playerName, secret }) => ({
        ...secret,
        owner: (
          <>
            The secret of <bdi>{playerName}</bdi>
          </>
        ),
      }));
    case 'Duel':
      return [{ ...game.computerSecret, owner: "The computer's number" }];
    case 'Pairs':
      return [{ ...game.secret, owner: 'The board' }];
  }
}

function download({ events }: Examined): void {
  const file = new Blob([`${JSON.stringify(transcriptOf(events), null, 2)}\n`], { type: 'application/json' });
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: `cowbell-${events[0]?.gameId ?? 'game'}.json`,
  });
  link.click();
}
