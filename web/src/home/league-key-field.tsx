import type { ReactElement } from 'react';
import { Refusal } from '../../../src/refusal.js';
import { CopyButton } from '../parts/copy-button.js';
import { HOME_URL } from '../site.js';
import { leagueOfTyped, makeLeagueKey } from './league-keys.js';

interface LeagueKeyFieldProps {
  readonly value: string;
  readonly onChange: (key: string) => void;
}

/** Takes the key of a league, or makes one for a new league. */
export function LeagueKeyField({ value, onChange }: LeagueKeyFieldProps): ReactElement {
  const key = value.trim();
  const league = leagueOfTyped(key);
  return (
    <div className="league-key">
      <LeagueKeyInput value={value} onChange={onChange} />
      {league instanceof Refusal ? (
        <button type="button" className="button" onClick={() => onChange(makeLeagueKey())}>
          Make a key for a new league
        </button>
      ) : (
        <>
          <p className="footnote">
            Whoever has the key can add contests to the league, so give it only to members. The link to its
            table is for anyone.
          </p>
          <div className="actions">
            <CopyButton label="Copy key" text={key} />
            <CopyButton label="Copy link to its table" text={`${HOME_URL}?league=${league}`} />
          </div>
        </>
      )}
    </div>
  );
}

export function LeagueKeyInput({ value, onChange }: LeagueKeyFieldProps): ReactElement {
  return (
    <label className="labelled">
      League key, from your organiser
      <input
        value={value}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
