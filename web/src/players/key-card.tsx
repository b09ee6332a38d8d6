import { useState, type ReactElement } from 'react';
import { deletePlayer, replaceKey } from '../api/player.js';
import type { DevicePlayer } from '../device/player.js';
import { NameField } from '../home/name-field.js';
import { Confirm, Dialog } from '../parts/dialog.js';
import { LinkToScan } from '../parts/link-to-scan.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useAction } from '../parts/use-action.js';
import { NEW_KEY, saveKey, signInLink } from './key-file.js';
import { SignOut } from './sign-out.js';

/** All that a player can do with their name and their key. */
export function KeyCard({ player }: { readonly player: DevicePlayer }): ReactElement {
  const [isMoving, setIsMoving] = useState(false);
  const [replacing, deleting] = [useAction(), useAction()];
  return (
    <section className="card" aria-label="Your name and key">
      <h2>Your name and key</h2>
      <NameField />
      <p>
        There is no e-mail or password, only a secret key, which this browser keeps.{' '}
        <b>A lost key cannot be recovered</b>, so save it.
      </p>
      {/* Until the new key has come, the old one may be dead, and signing out would lose both. */}
      {!player.replacing && (
        <div className="actions">
          <button className="button primary" onClick={() => saveKey(player)}>
            Save key
          </button>
          <button className="button" onClick={() => setIsMoving(true)}>
            Play on another device
          </button>
        </div>
      )}
      <p role="status" className="counts">
        {player.replacing
          ? 'Your new key is on its way. Keep this browser signed in until it is here.'
          : player.backup === 'outdated' && NEW_KEY}
      </p>
      <div className="actions">
        {!player.replacing && <SignOut player={player} />}
        <Confirm
          label="Replace key"
          isSent={player.replacing !== undefined}
          question="Replace your key?"
          consequence="Do this if someone else may have seen it. The old key stops working at once, on every other device and in every file that you saved."
          cancel="Keep this key"
          onConfirm={() => replacing.run(replaceKey)}
        />
        <Confirm
          label="Delete player"
          isSent={deleting.isBusy}
          question="Delete your player for good?"
          consequence="Your streak, your places in the tables, every game that you played alone, and the tournaments that you organise are erased. In games with others your seat stays, as a guest's. All that this site keeps in this browser goes too. This cannot be undone."
          cancel="Keep my player"
          onConfirm={() => deleting.run(() => deletePlayer(player))}
        />
      </div>
      <ErrorMessage message={replacing.error ?? deleting.error} />
      {isMoving && (
        <Dialog title="Play on another device" onClose={() => setIsMoving(false)}>
          <div className="stack">
            <p>
              Scan this there, or open the link. It holds your key, so show it to nobody else. A browser keeps
              links in its history: on a shared computer, paste the link on its Sign in page instead.
            </p>
            <LinkToScan link={signInLink(player)} label="Sign-in link" />
          </div>
        </Dialog>
      )}
    </section>
  );
}
