import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { createTournament } from '../api/tournament.js';
import { useGamesForOne } from '../api/use-definitions.js';
import { ownPlayer } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useTitle } from '../parts/use-title.js';
import { AllTournaments } from './my-tournaments.js';
import { useEntering } from './use-entering.js';

const TURNS = [
  [120, '2 minutes'],
  [300, '5 minutes'],
  [600, '10 minutes'],
  [3600, '1 hour'],
] as const;

export function NewTournamentPage(): ReactElement {
  useTitle('Run a tournament');
  const player = useStored(ownPlayer);
  const [name, setName] = useState('');
  const [turnSeconds, setTurnSeconds] = useState(600);
  const [game, setGame] = useState('');
  const games = useGamesForOne();
  const { submit, isBusy, error } = useEntering(() => createTournament(name, turnSeconds, game || null));
  return (
    <div className="stack roomy sign-in">
      <h1>Run a tournament</h1>
      <form className="card" onSubmit={submit}>
        <p>
          You get a code for up to 200 people to join with. In each round, everyone has one go{' '}
          {game ? 'with a deal of their own' : 'at a number of their own, and fewer attempts score more'}.
          Only those whom you give its link or code can see it.
        </p>
        <label className="labelled">
          Tournament name
          <input
            required
            autoFocus
            autoComplete="off"
            placeholder="Class 7b"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        {games.length > 0 && (
          <label className="labelled">
            Game
            <select value={game} onChange={({ target }) => setGame(target.value)}>
              {[{ name: '', title: 'Bulls and Cows' }, ...games].map((each) => (
                <option key={each.name} value={each.name}>
                  {each.title}
                </option>
              ))}
            </select>
          </label>
        )}
        <label className="labelled">
          The most time for one go
          <select value={turnSeconds} onChange={({ target }) => setTurnSeconds(Number(target.value))}>
            {TURNS.map(([seconds, label]) => (
              <option key={seconds} value={seconds}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <button className="button primary large" aria-busy={isBusy}>
          Create tournament
        </button>
        <ErrorMessage message={error} />
      </form>
      <p className="muted">
        Were you given a code? <Link href="/join">Join with it</Link>.
      </p>
      {player && <AllTournaments playerKey={player.key} />}
    </div>
  );
}
