import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { readName } from '../../../src/games/domain/name.js';
import { RefusalError } from '../../../src/lib/client/errors.js';
import { readCode, showCode } from '../../../src/tournaments/domain/code.js';
import { joinTournament } from '../api/tournament.js';
import { ownPlayer } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { ErrorMessage } from '../parts/error-message.js';
import { Name } from '../parts/names.js';
import { useTitle } from '../parts/use-title.js';
import { SignOut } from '../players/sign-out.js';
import { AllTournaments } from './my-tournaments.js';
import { useEntering } from './use-entering.js';
import { useLinkedCode } from './use-linked-code.js';

export function JoinPage(): ReactElement {
  useTitle('Join a tournament');
  const [linked, player] = [useLinkedCode(), useStored(ownPlayer)];
  return (
    <div className="stack roomy sign-in">
      <h1>Join a tournament</h1>
      <JoinForm key={linked} linked={linked} />
      {player && <AllTournaments playerKey={player.key} />}
    </div>
  );
}

function JoinForm({ linked }: { readonly linked: string | null }): ReactElement {
  const [typed, setTyped] = useState(linked === null ? '' : showCode(linked));
  // It is not filled in: an organiser may have replaced the last one.
  const [name, setName] = useState('');
  const [forNewPlayer, setForNewPlayer] = useState<string | null>(null);
  const player = useStored(ownPlayer);
  const [entry, setEntry] = useState<{ id: string; name: string }>();
  const { submit, isBusy, error } = useEntering(async () => {
    // The whole link may have been pasted.
    const code = readCode(typed.replace(/^.*#/s, ''));
    if (code === null) throw new Error('A code has 8 letters and digits. Check it, and try again.');
    const joined = await joinTournament(code, name).catch((refusal: unknown) => {
      setForNewPlayer(refusal instanceof RefusalError && refusal.details.needsNewPlayer ? code : null);
      throw refusal;
    });
    if (joined.name === readName(name)) return joined.id;
    setEntry(joined);
    return null;
  });
  if (entry) return <OtherName {...entry} />;
  return (
    <div className="card">
      <form className="stack" onSubmit={submit}>
        <label className="labelled">
          Code
          <input
            className="code-field"
            required
            autoFocus={linked === null}
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
            translate="no"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <label className="labelled">
          Your name
          <input
            required
            autoFocus={linked !== null}
            autoComplete="off"
            translate="no"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <button className="button primary large" aria-busy={isBusy}>
          Join
        </button>
      </form>
      <ErrorMessage message={error} />
      {error && forNewPlayer && player && (
        <SignOut
          player={player}
          label="Go on as a new player"
          look="button"
          address={`/join#${forNewPlayer}`}
        />
      )}
      <p className="footnote">
        Everyone in the tournament sees this name. Use the same browser each time, as it is how you are known.
        If you were in on another device, ask the organiser to reissue your entry.
      </p>
    </div>
  );
}

/** Two people may share a device, and the second must not use up the first one's go. */
function OtherName({ id, name }: { readonly id: string; readonly name: string }): ReactElement {
  const player = useStored(ownPlayer);
  return (
    <section className="card" aria-label="Your entry">
      <p role="status">
        This browser is in the tournament as{' '}
        <b>
          <Name name={name} />
        </b>
        .
      </p>
      <Link className="button primary large" href={`/tournaments/${id}`} replace>
        That is me
      </Link>
      <p className="muted">
        Someone else? A browser is one person, so use another device or a private window. Or sign out and join
        again; they will then need their key, or a new code from the organiser.
      </p>
      <div className="actions">{player && <SignOut player={player} />}</div>
    </section>
  );
}
