import type { ReactElement } from 'react';
import { acceptedKeys, acceptKey, kidOf } from '../device/site-keys.js';
import { useStored } from '../device/storage.js';

/** Says so if the site signs with a key that this device has not accepted. */
export function KeyWarning({ receipt }: { readonly receipt: string }): ReactElement | null {
  const accepted = useStored(acceptedKeys);
  const kid = kidOf(receipt);
  if (kid === null || Object.hasOwn(accepted, kid)) return null;
  return (
    <div className="key-warning" role="alert">
      <p>
        <b>This site signs with a key that this device has not seen before.</b> Its operator may have changed
        it, or this may not be the site that you played on. If results matter, ask them whether this is
        theirs: <code translate="no">{kid}</code>
      </p>
      <button className="button" onClick={() => acceptKey(kid)}>
        Accept the new key
      </button>
    </div>
  );
}
