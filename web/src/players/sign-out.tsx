import type { ReactElement } from 'react';
import { forgetEverything, type DevicePlayer } from '../device/player.js';
import { Confirm } from '../parts/dialog.js';
import { saveKey } from './key-file.js';

export const WHAT_GOES =
  'all else that this site keeps in this browser: seats taken as a guest, league keys and evidence';

/** Without a player whose key still works, there is none to offer to save. */
export function SignOut({ player }: { readonly player?: DevicePlayer }): ReactElement {
  const warning = player
    ? ' To come back, or to run a tournament of yours, you need your key, and a lost one cannot be recovered. On a shared computer, also delete any key that you saved there, and any sign-in link in its history.'
    : '';
  return (
    <Confirm
      label="Sign out"
      isSent={false}
      question="Sign out of this browser?"
      consequence={`This removes your key, and ${WHAT_GOES}.${warning}`}
      cancel="Cancel"
      onConfirm={() => forgetEverything()}
    >
      {player && (
        <button type="button" className="button" onClick={() => saveKey(player)}>
          Save key
        </button>
      )}
    </Confirm>
  );
}
