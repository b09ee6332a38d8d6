import { useState, type ReactElement } from 'react';
import { Refusal } from '../../../src/refusal.js';
import { newContest } from '../api/seating.js';
import { useStored } from '../device/storage.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useSeating } from '../parts/use-seating.js';
import { useTrouble } from '../parts/use-trouble.js';
import { ContestSetup } from './contest-setup.js';
import { LeagueKeyInput } from './league-key-field.js';
import { keepLeagueKey, leagueKeys, leagueOfTyped } from './league-keys.js';
import { NameField } from './name-field.js';

interface LeaguePlayProps {
  readonly league: string;
  readonly name: string;
}

/** Starts contests that count in one league, and no others. */
export function LeaguePlay({ league, name }: LeaguePlayProps): ReactElement {
  const kept = useStored(leagueKeys)[league];
  const [typed, setTyped] = useState('');
  const [trouble, setTrouble] = useTrouble();
  const [isSettingUp, setIsSettingUp] = useState(false);
  const seating = useSeating();
  const leagueKey = kept ?? typed.trim();

  const withKey = (go: () => void) => (): void => {
    const wrong = wrongWith(leagueKey, league);
    setTrouble(wrong);
    if (wrong) return;
    keepLeagueKey(leagueKey);
    go();
  };
  const playAlone = (): void =>
    seating.run(() => newContest({ names: [name], rules: { order: 'SIMULTANEOUS' }, leagueKey }, true));

  return (
    <section className="card league-play" aria-label="Play in this league">
      <h2>Play in this league</h2>
      <p>
        Find four different digits in ten attempts.{' '}
        {kept
          ? "This device has the league's key, so a contest from here counts."
          : "To count, a contest needs the league's key."}
      </p>
      <NameField />
      {!kept && <LeagueKeyInput value={typed} onChange={setTyped} />}
      <div className="actions">
        <button className="button primary" aria-busy={seating.isBusy} onClick={withKey(playAlone)}>
          Play <span className="unseen">contest</span>
        </button>
        <button className="button" onClick={withKey(() => setIsSettingUp(true))}>
          With friends
        </button>
      </div>
      <ErrorMessage message={trouble ?? seating.error} />
      {isSettingUp && <ContestSetup name={name} inLeague={leagueKey} onClose={() => setIsSettingUp(false)} />}
    </section>
  );
}

function wrongWith(key: string, league: string): string | null {
  if (key === '') return "Enter the league's key first. Your organiser has it.";
  const id = leagueOfTyped(key);
  if (id instanceof Refusal) return id.message;
  return id === league ? null : 'That is not the key of this league. Check that it is whole.';
}
