import type { ReactElement } from 'react';
import { counted } from '../../../src/games/domain/words.js';
import { acceptedKeys } from '../device/site-keys.js';
import { useStored } from '../device/storage.js';
import { asText } from './as-text.js';
import type { Examined } from './examine.js';
import type { Signer } from './signers.js';

const MOST_SHOWN = 5;

/** Who signed what, in plain words. */
export function Signatures({ examined }: { readonly examined: Examined }): ReactElement {
  const accepted = useStored(acceptedKeys);
  const { signers, report, events, subject } = examined;
  return (
    <section className="card signatures" aria-label="Signatures">
      <h3>Who signed it</h3>
      <code translate="no">Game {asText(events[0]?.gameId.slice(0, 80) ?? '')}</code>
      {subject.siteKeys === null && signers.length > 0 && (
        <p className="finding">
          This site's keys could not be fetched, so this goes by the last that this device was given, if any.
          Reload to try again.
        </p>
      )}
      {signers.length === 0 && (
        <p>Nobody. It has no signature that holds, so anyone could have written it.</p>
      )}
      {signers.slice(0, MOST_SHOWN).map((signer) => (
        <div key={signer.kid}>
          <p>
            <b>{whatWasSigned(signer, report.eventCount)}</b>{' '}
            {aboutKey(signer, new Map(Object.entries(accepted)).get(signer.kid))}
          </p>
          <code translate="no">Key {asText(signer.kid.slice(0, 80))}</code>
        </div>
      ))}
      {signers.length > MOST_SHOWN && <p>And {signers.length - MOST_SHOWN} more.</p>}
    </section>
  );
}

function whatWasSigned({ source, receipts, upTo }: Signer, eventCount: number): string {
  const who = {
    site: `This site, ${location.host}, signed`,
    withdrawn: 'A former key of this site signed',
    file: "A key that is not this site's signed",
    unknown: "A key that is not this site's is said to have signed",
  }[source];
  if (upTo === 0) return `${who} another log than this.`;
  const extent = upTo === eventCount ? 'the whole log' : `the log up to event ${upTo} of ${eventCount}`;
  return `${who} ${extent}, in ${counted(receipts, 'receipt')}.`;
}

function aboutKey({ source }: Signer, acceptedAt: number | undefined): string {
  switch (source) {
    case 'site':
      return acceptedAt === undefined
        ? 'The site publishes this key, but this device has not seen it in play.'
        : `This device has known the key since ${new Date(acceptedAt).toLocaleDateString('en', { dateStyle: 'long' })}.`;
    case 'withdrawn':
      return 'The site has withdrawn it, as it would one that had leaked. So someone else may have signed with it.';
    case 'file':
      return 'The key came with the file, and anyone can make one. Check the file on the site where the game was played, or find this id in that site’s /.well-known/jwks.json.';
    case 'unknown':
      return 'This page does not have that key, so it checked no signature by it. Check the file on the site where the game was played.';
  }
}
