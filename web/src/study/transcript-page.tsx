import { useEffect, useState, type ReactElement } from 'react';
import { idOf } from '../../../src/event-sourcing/domain/log.js';
import type { Transcript } from '../../../src/games/domain/transcript.js';
import { cancellable } from '../api/client.js';
import { fetchSiteKeys } from '../device/site-keys.js';
import { useStored } from '../device/storage.js';
import { Icon } from '../parts/icon.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useTitle } from '../parts/use-title.js';
import { Checks } from './checks.js';
import { opened, openTranscript } from './dropped.js';
import { examine, keptOf, type Examined } from './examine.js';
import { AllEvidence } from './my-evidence.js';
import { Replay } from './replay.js';
import { TournamentCheck } from './tournament-check.js';
import { Audit } from './verify.js';

export function TranscriptPage(): ReactElement {
  useTitle('Check a transcript');
  const file = useStored(opened);
  const isRead = file !== null && 'events' in file;
  return (
    <>
      <div className="heading">
        <h1>Check a transcript</h1>
      </div>
      <label className={isRead ? 'drop-zone filled' : 'drop-zone'}>
        <input
          type="file"
          className="unseen"
          onChange={({ target }) => {
            const chosen = target.files?.[0];
            // Cleared, so that the same file can be chosen again after it has been changed.
            if (chosen) void openTranscript(chosen).then(() => (target.value = ''));
          }}
        />
        <Icon name="file" />
        <b>{isRead ? <bdi translate="no">{file.name}</bdi> : 'Drop a transcript here, or choose a file'}</b>
        <span className="muted">
          {isRead
            ? 'Drop or choose another'
            : 'It is checked and replayed in this browser, and sent nowhere.'}
        </span>
      </label>
      <ErrorMessage message={file && !isRead ? `${file.name} cannot be checked. ${file.trouble}` : null} />
      {isRead &&
        ('games' in file ? (
          <TournamentCheck transcript={file} />
        ) : (
          <Study key={idOf(file)} transcript={file} />
        ))}
      <AllEvidence />
    </>
  );
}

function Study({ transcript }: { readonly transcript: Transcript }): ReactElement {
  const [examined, setExamined] = useState<Examined>();
  useEffect(
    () =>
      cancellable(async (signal) => {
        const siteKeys = await fetchSiteKeys();
        signal.throwIfAborted();
        const kept = keptOf(idOf(transcript));
        setExamined(examine({ transcript, kept, siteKeys, servedAs: null }));
      }),
    [transcript],
  );
  // The verdict on the file before must not stand under this one's name.
  if (examined?.subject.transcript !== transcript) return <p className="loading">Checking…</p>;
  return (
    <div className="stack roomy">
      <Audit examined={examined} takesFocus>
        {(checked) => (
          <details className="disclosure" open={!checked.report.valid}>
            <summary>What was checked</summary>
            <Checks examined={checked} />
          </details>
        )}
      </Audit>
      <Replay examined={examined} />
    </div>
  );
}
