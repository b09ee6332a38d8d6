import { useEffect, useState, type FormEvent, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { findKey } from '../../../src/players/domain/key.js';
import { cancellable, query } from '../api/client.js';
import { MeDocument } from '../api/operations.generated.js';
import { historyEntry } from '../device/history.js';
import { forgetEverything, keepPlayer, ownPlayer, type DevicePlayer } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { Name } from '../parts/names.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useTitle } from '../parts/use-title.js';
import { useTrouble } from '../parts/use-trouble.js';
import { saveKey } from './key-file.js';
import { PlayerTag } from './player-tag.js';
import { WHAT_GOES } from './sign-out.js';

const NO_KEY = 'That has no whole key in it. A key is player_ and 32 letters and digits.';

/** Takes a key from the link that led here, or as it is pasted. Nothing changes until the person agrees. */
export function SignInPage(): ReactElement {
  useTitle('Sign in');
  const [given, setGiven] = useState<{ readonly text: string }>();
  const [found, setFound] = useState<DevicePlayer>();
  const [trouble, setTrouble] = useTrouble();

  useEffect(() => {
    const take = (): void => {
      if (location.hash === '') return;
      setGiven({ text: location.hash });
      history.replaceState(history.state, '', location.pathname);
    };
    take();
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  }, []);

  useEffect(
    () =>
      given &&
      cancellable(async (signal) => {
        const answer = await playerIn(given.text, signal);
        setFound(typeof answer === 'object' ? answer : undefined);
        setTrouble(typeof answer === 'object' ? null : answer);
      }),
    [given, setTrouble],
  );

  return (
    <div className="card sign-in">
      <h1>Sign in</h1>
      {found ? <Offer next={found} /> : <KeyForm trouble={trouble} onKey={(text) => setGiven({ text })} />}
    </div>
  );
}

/** The player whose key is in the text, or an error message. */
async function playerIn(text: string, signal: AbortSignal): Promise<DevicePlayer | string> {
  const key = findKey(text);
  if (key === null) return NO_KEY;
  const { data, error } = await query(MeDocument, {}, signal, key);
  // A proxy in front of the site may have taken the key off the request.
  return data?.me
    ? { ...data.me.player, key, backup: 'saved' }
    : (error?.message ?? 'The key did not reach the server.');
}

function KeyForm({
  trouble,
  onKey,
}: {
  readonly trouble: string | null;
  readonly onKey: (text: string) => void;
}): ReactElement {
  const [typed, setTyped] = useState('');
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onKey(typed);
  };
  return (
    <form className="stack" onSubmit={submit}>
      <p>
        On a device where you play, open <i>Your page</i>, choose <i>Play on another device</i>, and scan the
        code. Or paste the key that you saved.
      </p>
      <div className="inline">
        <label className="labelled">
          Your key, or a link with it
          <input
            value={typed}
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <button className="button primary">Go on</button>
      </div>
      <ErrorMessage message={trouble} />
      <p className="muted">
        A lost key cannot be recovered. New here? There is nothing to sign up for:{' '}
        <Link href="/">play today's daily</Link>.
      </p>
    </form>
  );
}

function Offer({ next }: { readonly next: DevicePlayer }): ReactElement {
  const [, navigate] = useLocation();
  const { from = '/' } = historyEntry();
  const present = useStored(ownPlayer);
  const other = present?.id === next.id ? null : present;
  if (other?.replacing)
    return (
      <p role="status">
        The player who is signed in here is waiting for a new key. This goes on when it has come.
      </p>
    );
  const signIn = (): void => {
    if (other) forgetEverything(next, from);
    else {
      keepPlayer(next);
      navigate(from, { replace: true });
    }
  };
  return (
    <>
      <p role="status">
        This is the key of{' '}
        <b>
          <Name name={next.name} />
        </b>{' '}
        <PlayerTag id={next.id} />.
      </p>
      {other && (
        <div className="key-warning" role="alert">
          <p>
            <b>
              <Name name={other.name} /> <PlayerTag id={other.id} /> is signed in here.
            </b>{' '}
            Replacing them removes their key, and {WHAT_GOES}. A lost key cannot be recovered.
          </p>
          <button className="button" onClick={() => saveKey(other)}>
            Save their key
          </button>
        </div>
      )}
      <div className="actions">
        <Link className="button" href={from} replace>
          Cancel
        </Link>
        <button className="button primary" onClick={signIn}>
          {other ? 'Replace them' : 'Sign in'}
        </button>
      </div>
    </>
  );
}
