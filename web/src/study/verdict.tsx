import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { bySummary } from '../../../src/games/domain/audit/finding.js';
import { counted } from '../../../src/games/domain/words.js';
import { Icon } from '../parts/icon.js';
import { namesIn, type Examined } from './examine.js';
import { Sentence } from './sentence.js';

const ICONS = { holds: 'check', fails: 'cross', open: 'dash', elsewhere: 'check' } as const;

type Look = keyof typeof ICONS;

export interface VerdictWords {
  readonly look: Look;
  readonly title: string;
  readonly lines: readonly string[];
}

export const HOW_TO_CONFIRM =
  'To find out, open the file on the site where it was played, or run cowbell verify FILE --keys ADDRESS with the address of that site.';

interface VerdictProps {
  readonly examined: Examined;
  /** Whether something was given as a receipt that could not be read as one. */
  readonly hasUnreadReceipt: boolean;
  /** So that it is read out when a file has been checked. */
  readonly takesFocus: boolean;
}

export function Verdict({ examined, hasUnreadReceipt, takesFocus }: VerdictProps): ReactElement {
  return (
    <VerdictBox
      {...verdictOn(examined, hasUnreadReceipt)}
      focusOn={takesFocus ? examined.events : null}
      show={(line) => <Sentence text={line} names={namesIn(examined)} />}
    />
  );
}

interface VerdictBoxProps extends VerdictWords {
  /** It takes the focus whenever this changes, unless it is null. */
  readonly focusOn: object | null;
  readonly show: (line: string) => ReactNode;
}

export function VerdictBox({ look, title, lines, focusOn, show }: VerdictBoxProps): ReactElement {
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    if (focusOn) box.current?.focus({ preventScroll: true });
  }, [focusOn]);

  return (
    <section ref={box} className={`verdict ${look}`} aria-label={`Verdict: ${title}`} tabIndex={-1}>
      <Mark look={look} />
      <div>
        <h2>{title}</h2>
        {lines.map((line) => (
          <p key={line}>{show(line)}</p>
        ))}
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

function verdictOn(
  { report, vouchedUpTo, keptUpTo, signedUpTo, signers }: Examined,
  hasUnreadReceipt: boolean,
): VerdictWords {
  const [first, ...more] = bySummary(report.findings).map(([summary]) => summary);
  if (first !== undefined) {
    const rest = more.length > 0 ? [`This browser found ${counted(more.length, 'more fault')}.`] : [];
    return { look: 'fails', title: 'Not valid', lines: [first, ...rest] };
  }
  const events = counted(report.eventCount, 'event');
  const isMatch = report.unchecked !== undefined;
  const lines = [
    isMatch
      ? `This browser checked the chain of ${events}${report.complete ? ', the seed' : ''} and the receipts. It does not have the game's rules, so any verdict on those is the server's.`
      : report.complete
        ? `This browser played the game again, and all ${events} are as the rules require.`
        : `The log stops after ${events}, before the end of the game, so a secret may be unchecked.`,
  ];
  const isSigned = signedUpTo === report.eventCount;
  const title = isMatch
    ? `The chain ${report.complete ? 'and the seed hold' : 'holds so far'}`
    : report.complete
      ? 'Valid and complete'
      : 'Valid so far';
  const isFromElsewhere = signers.some(({ source, upTo }) => source === 'file' && upTo === report.eventCount);
  if (isFromElsewhere && signedUpTo === 0 && !hasUnreadReceipt) {
    const whose =
      'One key signed all of it, and came with the file. This page cannot tell whether it is the key of the site where the game was played, or was made by a forger.';
    return {
      look: 'elsewhere',
      title: `${title}, signed with another key`,
      lines: [...lines, whose, HOW_TO_CONFIRM],
    };
  }
  if (isSigned) lines.push('This site signed all of it, so nobody else can have changed it.');
  if (vouchedUpTo === 0) {
    const doubt = 'this does not show that it is the game that was played';
    if (isSigned) lines.push(`Without a receipt of your own, ${doubt}: the site could have signed another.`);
    else if (signedUpTo === 0 && signers.length > 0)
      lines.push(
        `Unless you know whose key signed it, ${doubt}: anyone can forge a log and sign it.`,
        HOW_TO_CONFIRM,
      );
    else lines.push(`Without a receipt, ${doubt}: a log that was forged from end to end would pass.`);
  } else if (vouchedUpTo < report.eventCount) {
    lines.push(
      `The receipts stop at event ${vouchedUpTo}, and nothing shows that the rest is what was played.`,
    );
  }
  if (hasUnreadReceipt) return { look: 'open', title: 'Receipt not checked', lines };
  if (isSigned || keptUpTo === report.eventCount)
    return { look: report.complete ? 'holds' : 'open', title, lines };
  return {
    look: 'open',
    title: `${title}, but ${signedUpTo > 0 ? 'only partly' : 'not'} signed by this site`,
    lines,
  };
}
