import { useState, type ReactElement } from 'react';
import { readCode, showCode } from '../../../src/tournaments/domain/code.js';
import { joinTournament } from '../api/tournament.js';
import { typedName } from '../device/name.js';
import { ownPlayer } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { useTitle } from '../parts/use-title.js';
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
  const [name, setName] = useState(typedName.read());
  const { submit, isBusy, trouble } = useEntering(async () => {
    // The whole link may have been pasted.
    const code = readCode(typed.replace(/^.*#/s, ''));
    if (code === null) throw new Error('A code has 8 letters and digits. Check it, and try again.');
    return joinTournament(code, name);
  });
  return (
    <form className="card" onSubmit={submit}>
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
          autoComplete="nickname"
          translate="no"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <button className="button primary large" aria-busy={isBusy}>
        Join
      </button>
      {trouble}
      <p className="footnote">
        Everyone in the tournament sees this name. Use the same browser each time, as it is how you are known.
      </p>
    </form>
  );
}
