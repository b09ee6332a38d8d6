import { useEffect, useState, type ReactElement } from 'react';
import { bySummary } from '../../../src/games/domain/audit/finding.js';
import { counted } from '../../../src/games/domain/words.js';
import { isSigned, readReceipt } from '../../../src/receipts/domain/receipt.js';
import { keyNamedBy } from '../../../src/receipts/domain/signature.js';
import { tournamentInWords } from '../../../src/tournaments/domain/audit/summary.js';
import type { TournamentTranscript } from '../../../src/tournaments/domain/transcript.js';
import type { VerifyReport } from '../../../src/verifier.js';
import { cancellable } from '../api/client.js';
import { fetchSiteKeys, publishedKeys } from '../device/site-keys.js';
import { Name } from '../parts/names.js';
import { ErrorMessage } from '../parts/error-message.js';
import { Standings } from '../tournaments/standings.js';
import { asText } from './as-text.js';
import type { Asked } from './tournament.worker.js';
import { HOW_TO_CONFIRM, VerdictBox, type VerdictWords } from './verdict.js';

const MOST_SHOWN = 20;

/** The verdict on a tournament's transcript, and the standings that its games give. */
export function TournamentCheck({ transcript }: { readonly transcript: TournamentTranscript }): ReactElement {
  const report = useReport(transcript);
  if (report === undefined)
    return <p className="loading">Checking {counted(transcript.games.length, 'game')}…</p>;
  if (report === null) return <ErrorMessage message="The check could not be loaded. Reload to try again." />;

  const { tournament } = report;
  return (
    <div className="stack roomy narrow">
      <VerdictBox {...verdictOn(report)} focusOn={report} show={asText} />
      {tournament && (
        <section className="card" aria-label="Table">
          <h2>
            <Name name={asText(tournament.name)} />
          </h2>
          <Standings
            rows={tournament.standings.map((row) => ({ ...row, name: asText(row.name), latestResult: null }))}
            round={{ number: tournament.scoredRounds }}
          />
        </section>
      )}
    </div>
  );
}

function verdictOn({ tournament, complete, findings, signatures, unchecked }: VerifyReport): VerdictWords {
  if (!tournament) {
    const faults = bySummary(findings.slice(0, MOST_SHOWN)).map(([summary]) => summary);
    const rest = findings.length > MOST_SHOWN ? [`And ${findings.length - MOST_SHOWN} more.`] : [];
    return { look: 'fails', title: 'Not valid', lines: [...faults, ...rest] };
  }
  if (unchecked !== undefined)
    return {
      look: 'open',
      title: 'The rules were not checked',
      lines: [
        `Its chains, seeds and sums hold, and ${signatures ? 'this site signed it' : 'this site did not sign it'}.`,
        `This browser does not have the rules of ${unchecked}. To check those, run: cowbell verify FILE --game DEFINITION`,
      ],
    };
  const [title, played] = [
    complete ? 'Valid and complete' : 'Valid so far',
    tournamentInWords(tournament, complete),
  ];
  if (signatures)
    return {
      look: complete ? 'holds' : 'open',
      title,
      lines: [played, 'This site signed it, so nobody else can have changed it.'],
    };
  const doubt = 'This page cannot tell who wrote it.';
  return {
    look: 'open',
    title: `${title}, but not signed by this site`,
    lines: [played, doubt, HOW_TO_CONFIRM],
  };
}

/** Null if the worker could not run. */
function useReport(transcript: TournamentTranscript): VerifyReport | null | undefined {
  const [checked, setChecked] = useState<{ transcript: TournamentTranscript; report: VerifyReport | null }>();
  useEffect(
    () =>
      cancellable(async (signal) => {
        const siteKeys = (await fetchSiteKeys()) ?? publishedKeys.read();
        signal.throwIfAborted();
        // Another site's signature cannot be checked here, and is no fault.
        const receipt = readReceipt(transcript.receipt ?? '');
        const namesThisSite = receipt && isSigned(receipt) && keyNamedBy(receipt, siteKeys);
        const worker = new Worker(new URL('./tournament.worker.ts', import.meta.url), { type: 'module' });
        signal.addEventListener('abort', () => worker.terminate());
        worker.onmessage = ({ data }: MessageEvent<VerifyReport>) => setChecked({ transcript, report: data });
        worker.onerror = () => setChecked({ transcript, report: null });
        worker.postMessage({ transcript, keys: namesThisSite ? siteKeys : undefined } satisfies Asked);
      }),
    [transcript],
  );
  // The verdict on the file before must not stand under this one's name.
  return checked?.transcript === transcript ? checked.report : undefined;
}
