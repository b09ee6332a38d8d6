import type { ReactElement } from 'react';
import { forgetEverything, type DevicePlayer } from '../device/player.js';
import { Confirm } from '../parts/dialog.js';
import { saveKey } from './key-file.js';

export const WHAT_GOES =
  'all else that this site keeps in this browser: seats taken as a guest, league keys and evidence';

interface SignOutProps {
  /** Without a player whose key still works, there is none to offer to save. */
  readonly player?: DevicePlayer;
  readonly label?: string;
  readonly look?: string;
  /** Where to start afresh. */
  readonly address?: string;
}

export function SignOut({ player, label = 'Sign out', look, address }: SignOutProps): ReactElement {
  const warning = player
    ? ' To come back, or to run a tournament of yours, you need your key, and a lost one cannot be recovered. On a shared computer, also delete any key that you saved there, and any sign-in link in its history.'
    : '';
  return (
    <Confirm
      label={label}
      look={look}
      isSent={false}
      question="Sign out of this browser?"
      consequence={`This removes your key, and ${WHAT_GOES}.${warning}`}
      cancel="Cancel"
      onConfirm={() => forgetEverything(undefined, address)}
    >
      {player && (
        <button type="button" className="button" onClick={() => saveKey(player)}>
          Save key
        </button>
      )}
    </Confirm>
  );
}
