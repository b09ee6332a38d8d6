import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { versionOfReceipt, readReceipts } from '../../../src/games/domain/audit/receipts.js';
import { transcriptOf, type Transcript } from '../../../src/games/domain/transcript.js';
import { isSigned } from '../../../src/receipts/domain/receipt.js';
import { verifier } from '../../../src/verifier.js';
import { evidenceOf, type Evidence } from '../device/evidence.js';
import { visits } from '../device/receipts.js';
import { seenKeys } from '../device/site-keys.js';
import { useStored } from '../device/storage.js';
import { Names } from '../parts/names.js';
import { download, fileNameOf } from './download.js';
import { opened } from './dropped.js';

/** Offers what this device kept of a game, if it has its log. */
export function MyEvidence({ gameId }: { readonly gameId: string }): ReactElement | null {
  const evidence = useStored(evidenceOf(gameId));
  if (evidence.events.length === 0) return null;
  return (
    <section className="card evidence" aria-label="My evidence">
      <h2>My evidence</h2>
      <p>
        This device kept the game as it was played, with the site's signed receipts. Anyone can check that
        file, here or with <code translate="no">cowbell verify</code>, even after the site has erased or
        changed the game.
      </p>
      <div className="actions">
        <button className="button" onClick={() => download(fileOf(evidence))}>
          Download my evidence
        </button>
        <Link className="button" href="/transcript" onClick={() => open(evidence)}>
          Check it
        </Link>
      </div>
    </section>
  );
}

/** The way back to the evidence of a game that the site no longer lists. */
export function AllEvidence(): ReactElement | null {
  const games = useStored(visits).filter(({ gameId }) => evidenceOf(gameId).read().events.length > 0);
  if (games.length === 0) return null;
  return (
    <details className="disclosure all-evidence">
      <summary>Evidence kept on this device</summary>
      <ul className="card">
        {games.map(({ gameId, type, playerNames }) => {
          const evidence = evidenceOf(gameId).read();
          const startedAt = new Date(evidence.events[0]?.occurredAt ?? 0);
          const when = startedAt.toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
          return (
            <li key={gameId}>
              <span>
                {type}: <Names names={playerNames} /> <span className="muted">{when}</span>
              </span>
              <button
                className="button"
                aria-label={`Download: ${type}, ${when}`}
                onClick={() => download(fileOf(evidence))}
              >
                Download
              </button>
            </li>
          );
        })}
      </ul>
    </details>
  );
}

function open(evidence: Evidence): void {
  const file = fileOf(evidence);
  opened.write({ name: fileNameOf(file), ...file });
}

/** A transcript that any release can read, with the receipts and the keys beside its events. */
function fileOf({ events, receipts }: Evidence): Transcript {
  // A reply can be ahead of the log. Its receipt would make a true log look cut short.
  const reach = verifier.audit(events).complete ? Infinity : events.length;
  const signed = readReceipts(receipts)
    .receipts.filter(isSigned)
    .filter(({ version }) => version <= reach);
  const last = signed.find((receipt) => versionOfReceipt(receipt, events) === events.length);
  return {
    ...transcriptOf(events, last?.text),
    receipts: signed.flatMap((receipt) => (receipt === last ? [] : receipt.text)),
    jwks: { keys: seenKeys.read().filter((key) => signed.some(({ kid }) => kid === key.kid)) },
  };
}
