import type { ReactElement, ReactNode } from 'react';
import { bySummary, detailOf } from '../../../src/games/domain/audit/finding.js';
import { counted } from '../../../src/games/domain/words.js';
import type { SecretFragment } from '../api/operations.generated.js';
import { toldIn } from '../device/receipts.js';
import { Name } from '../parts/names.js';
import { asText } from './as-text.js';
import { namesIn, viewOf, type BuiltInGame, type Examined, type Report } from './examine.js';
import { Sentence } from './sentence.js';
import { Mark } from './verdict.js';

const MOST_SHOWN = 10;
const BADGES = { holds: 'Passed', fails: 'Failed', open: 'Not shown' };

/** Each kind of check, with what it showed or found. */
export function Checks({ examined }: { readonly examined: Examined }): ReactElement {
  const { report, history, compared, vouchedUpTo } = examined;
  const last = history.at(-1);
  const isMatch = report.unchecked !== undefined;
  const game = last && !isMatch ? viewOf(last) : undefined;
  const { serverAudit } = examined.subject;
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
      names={namesIn(examined)}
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
            {counted(report.eventCount, 'event')}, in order, each hashed over the one before. The last hash:
          </p>
          <code translate="no">{report.headHash}</code>
        </>,
      )}
      {isMatch
        ? check(
            'COMMITMENT',
            'The seed and any hidden moves were fixed before they were used',
            report.complete,
            <p>
              {report.complete
                ? 'What the end publishes matches each commitment.'
                : 'The end of the match will publish them.'}
            </p>,
          )
        : check(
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
                <code translate="no">
                  {value === null ? commitment : `SHA-256(${salt ?? ''}:${value}) = ${commitment}`}
                </code>
              </div>
            )),
          )}
      {isMatch
        ? check(
            'RULES',
            "The server's verdict on the rules",
            !(serverAudit instanceof Error) && serverAudit?.complete === true,
            <p>
              {serverAudit instanceof Error
                ? serverAudit.message
                : serverAudit
                  ? 'The server played the match again, and found no fault.'
                  : examined.subject.servedAs
                    ? 'It can give one when the match is over.'
                    : 'It was not asked about this file.'}{' '}
              This browser does not have the rules. To check them yourself, run{' '}
              <code translate="no">cowbell verify FILE --game DEFINITION</code>.
            </p>,
          )
        : check(
            'RULES',
            'Every move and answer follows the rules',
            report.complete,
            <p>
              Each move was legal and in time.{' '}
              {report.complete
                ? `The server's ${counted(answers, 'answer')} and the result were worked out again from what it published.`
                : 'Answers about a secret that is still hidden can only be checked to agree with each other.'}
            </p>,
          )}
      {check(
        'RECEIPT',
        'It is the game that was played',
        vouchedUpTo > 0,
        <p>
          {compared.hashes > 0
            ? `The chain passes through the ${counted(compared.hashes, 'receipt')} that this device kept during play${isMatch ? '' : `, and holds the ${counted(compared.told, 'answer')} that it was shown`}.`
            : 'This device did not see the game being played, so it has no receipt of its own.'}
          {vouchedUpTo > 0 &&
            ` The receipts vouch for the log up to event ${vouchedUpTo} of ${report.eventCount}.`}
        </p>,
      )}
    </ul>
  );
}

interface CheckProps {
  readonly title: string;
  readonly findings: Report['findings'];
  readonly names: readonly string[];
  readonly isMade: boolean;
  readonly children: ReactNode;
}

function Check({ title, findings, names, isMade, children }: CheckProps): ReactElement {
  const look = findings.length > 0 ? 'fails' : isMade ? 'holds' : 'open';
  return (
    <li className={look}>
      <Mark look={look} />
      <div>
        <h3>
          {title} <span className="badge">{BADGES[look]}</span>
        </h3>
        {findings.length === 0 && children}
        {bySummary(findings.slice(0, MOST_SHOWN)).map(([summary, alike]) => (
          <div key={summary}>
            <p className="finding">
              <Sentence text={summary} names={names} />
            </p>
            <details>
              <summary>Details</summary>
              {alike.map((each, index) => (
                <code key={index} translate="no">
                  {each.version !== null && `Event ${each.version}. `}
                  {asText(detailOf(each))}
                </code>
              ))}
            </details>
          </div>
        ))}
        {findings.length > MOST_SHOWN && <p>And {findings.length - MOST_SHOWN} more.</p>}
      </div>
    </li>
  );
}

function secretsOf(game: BuiltInGame): (SecretFragment & { owner: ReactNode })[] {
  switch (game.__typename) {
    case 'Contest':
      return game.turns.map(({ playerName, secret }) => ({
        ...secret,
        owner: (
          <>
            The secret of <Name name={asText(playerName)} />
          </>
        ),
      }));
    case 'Duel':
      return [{ ...game.computerSecret, owner: "The computer's number" }];
    case 'Pairs':
      return [{ ...game.secret, owner: 'The board' }];
  }
}
