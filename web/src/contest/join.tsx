import { useState, type ReactElement } from 'react';
import type { GameFragment } from '../api/operations.generated.js';
import { joinContest } from '../api/seating.js';
import { orStandIn, STAND_IN, typedName } from '../device/name.js';
import { keepGuestName } from '../device/player.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useSeating } from '../parts/use-seating.js';

interface JoinProps {
  readonly gameId: string;
  readonly inviteCode: string;
  /** Whether this device already has a seat, so that the name is someone else's. */
  readonly another: boolean;
  readonly onJoined: (game: GameFragment) => void;
  readonly take?: typeof joinContest;
}

export function Join({ gameId, inviteCode, another, onJoined, take = joinContest }: JoinProps): ReactElement {
  const [name, setName] = useState(another ? '' : typedName.read());
  const seating = useSeating();
  const join = async (): Promise<GameFragment> => {
    const game = await take(gameId, inviteCode, another ? name : orStandIn(name));
    if (!another) keepGuestName(name);
    setName('');
    onJoined(game);
    return game;
  };

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        seating.run(join);
      }}
    >
      <div className="inline">
        <label className="labelled">
          {another ? 'Or add someone here' : 'Your name'}
          <input
            value={name}
            placeholder={another ? 'Their name' : STAND_IN}
            autoComplete="off"
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <button className={another ? 'button' : 'button primary'} aria-busy={seating.isBusy}>
          {another ? 'Add' : 'Join'}
        </button>
      </div>
      <ErrorMessage message={seating.error} />
    </form>
  );
}
