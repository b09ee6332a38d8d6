import type { ReactElement } from 'react';
import { dataIn, query } from '../api/client.js';
import { MyDataDocument } from '../api/operations.generated.js';
import type { DevicePlayer } from '../device/player.js';
import { saveFile } from '../device/save-file.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useAction } from '../parts/use-action.js';

export function DataCard({ player: { id, key } }: { readonly player: DevicePlayer }): ReactElement {
  const { run, isBusy, error } = useAction();
  const download = async (signal: AbortSignal): Promise<void> => {
    const { me } = dataIn(await query(MyDataDocument, {}, signal, key));
    saveFile(`cowbell-data-${id}.json`, JSON.stringify(me?.data), 'application/json');
  };
  return (
    <section className="card" aria-label="Your data">
      <h2>Your data</h2>
      <p>
        One file has all that this site stores about you: your names, games, dailies and tournaments. Your key
        is not in it.
      </p>
      <div className="actions">
        <button className="button" aria-busy={isBusy} onClick={() => run(download)}>
          Download my data
        </button>
      </div>
      <ErrorMessage message={error} />
    </section>
  );
}
