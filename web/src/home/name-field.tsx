import type { ReactElement } from 'react';
import { namedPlayer } from '../api/player.js';
import { STAND_IN, typedName } from '../device/name.js';
import { ownPlayer } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useTrouble } from '../parts/use-trouble.js';

/** The name that games are started under. If this device has a player, leaving the field renames them. */
export function NameField(): ReactElement {
  const player = useStored(ownPlayer);
  const [trouble, setTrouble] = useTrouble();
  const rename = (): void => {
    setTrouble(null);
    if (!player) return;
    if (typedName.read().trim() === '') typedName.write(player.name);
    namedPlayer().catch((error: unknown) => setTrouble((error as Error).message));
  };
  return (
    <div className="name-field">
      <label className="labelled">
        Your name
        <input
          value={useStored(typedName)}
          placeholder={player?.name ?? STAND_IN}
          autoComplete="nickname"
          translate="no"
          onChange={({ target }) => typedName.write(target.value)}
          onBlur={rename}
          onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && rename()}
        />
      </label>
      <ErrorMessage message={trouble} />
    </div>
  );
}
