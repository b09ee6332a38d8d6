import type { ReactElement } from 'react';
import { STAND_IN, typedName } from '../device/name.js';
import { useStored } from '../device/storage.js';

export function NameField(): ReactElement {
  return (
    <label className="labelled">
      Your name
      <input
        value={useStored(typedName)}
        placeholder={STAND_IN}
        autoComplete="nickname"
        translate="no"
        onChange={({ target }) => typedName.write(target.value)}
      />
    </label>
  );
}
