import { useState, type ReactElement } from 'react';
import { foldCase } from '../../../../src/games/domain/name.js';
import { Downloads } from '../downloads.js';
import type { WithStandings } from '../progress.js';
import { Standings } from '../standings.js';
import { EntrantDialog } from './entrant-dialog.js';

const MOST_WITHOUT_SEARCH = 15;

export function Roster({
  tournament,
  ownEntrant,
}: {
  readonly tournament: WithStandings;
  readonly ownEntrant: number | null;
}): ReactElement {
  const { id, standings, rounds, status } = tournament;
  const [chosen, setChosen] = useState<number>();
  const [sought, setSought] = useState('');
  const row = standings.find(({ entrant }) => entrant === chosen);
  const found = standings.filter(({ name }) => foldCase(name).includes(foldCase(sought.trim())));
  const isRunning = status === 'IN_PROGRESS';
  return (
    <section className="card" aria-label="Roster">
      <h2>{rounds.length > 0 ? 'Standings' : 'Entrants'}</h2>
      {isRunning && rounds.length > 0 && <Downloads tournament={tournament} />}
      {(standings.length > MOST_WITHOUT_SEARCH || sought !== '') && (
        <input
          type="search"
          aria-label="Find an entrant"
          placeholder="Find an entrant"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
      )}
      {found.length === 0 && sought !== '' ? (
        <p className="empty">Nobody has that name.</p>
      ) : (
        <Standings
          rows={found}
          round={rounds.at(-1)}
          ownEntrant={ownEntrant}
          action={({ entrant, name }) =>
            isRunning && (
              <button
                className="button quiet"
                aria-label={`Change ${name}`}
                onClick={() => setChosen(entrant)}
              >
                Change
              </button>
            )
          }
        />
      )}
      {row && <EntrantDialog tournamentId={id} row={row} onClose={() => setChosen(undefined)} />}
    </section>
  );
}
