import type { ReactElement } from 'react';
import { STAND_IN, typedName } from '../device/name.js';
import { useStored } from '../device/storage.js';
import { useTitle } from '../parts/use-title.js';
import { Leaderboard } from './leaderboard.js';
import { Lobby } from './lobby.js';
import { Offers } from './offers.js';
import { Player } from './player.js';
import { Unfinished } from './unfinished.js';

export function Home(): ReactElement {
  useTitle('Three guessing games');
  const name = useStored(typedName);
  return (
    <div className="home">
      <div className="hero">
        <div>
          <h1>Guess the number.</h1>
          <p>Three small games, on a server that can prove it played fair.</p>
        </div>
        <label className="labelled">
          Your name
          <input
            value={name}
            placeholder={STAND_IN}
            autoComplete="nickname"
            onChange={({ target }) => typedName.write(target.value)}
          />
        </label>
      </div>
      <Unfinished />
      <Offers name={name} />
      <div className="halves">
        <Lobby />
        <Leaderboard />
      </div>
      <Player />
    </div>
  );
}
