import type { ReactElement } from 'react';
import { noSuchTournament } from '../../../src/tournaments/domain/refusals.js';
import { standingsTable } from '../../../src/tournaments/domain/standings.js';
import { dataIn, query } from '../api/client.js';
import {
  TournamentTableDocument,
  TournamentTranscriptDocument,
  type TournamentFragment,
} from '../api/operations.generated.js';
import { saveFile } from '../device/save-file.js';
import { device, useStored } from '../device/storage.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useAction } from '../parts/use-action.js';

// A spreadsheet expects semicolons wherever numbers are written with a decimal comma, and in Switzerland.
const wantsSemicolons = (0.5).toLocaleString().includes(',') || /-(CH|LI)$/i.test(navigator.language);
const chosenSeparator = device.item('csv-separator', wantsSemicolons ? ';' : ',');

export function Downloads({ tournament }: { readonly tournament: TournamentFragment }): ReactElement {
  const [table, transcript] = [useAction(), useAction()];
  const separator = useStored(chosenSeparator);
  return (
    <div className="actions">
      <button
        className="button"
        aria-busy={table.isBusy}
        onClick={() => table.run(() => saveTable(tournament, separator))}
      >
        Download CSV
      </button>
      <select
        className="separator"
        aria-label="The CSV's separator"
        value={separator}
        onChange={({ target }) => chosenSeparator.write(target.value)}
      >
        <option value=",">with commas</option>
        <option value=";">with semicolons</option>
      </select>
      <button
        className="button quiet"
        aria-busy={transcript.isBusy}
        onClick={() => transcript.run(() => saveTranscript(tournament))}
      >
        Download the signed transcript
      </button>
      <ErrorMessage message={table.error ?? transcript.error} />
    </div>
  );
}

async function saveTable({ id, name }: TournamentFragment, separator: string): Promise<void> {
  const [{ csv }, answer] = await Promise.all([
    import('../../../src/lib/csv.js'),
    query(TournamentTableDocument, { id }),
  ]);
  const { tournament } = dataIn(answer);
  if (!tournament) throw noSuchTournament();
  saveFile(
    `${name}.csv`,
    csv(standingsTable(tournament.standings, tournament.rounds.length), separator),
    'text/csv',
  );
}

async function saveTranscript({ id, name }: TournamentFragment): Promise<void> {
  const { tournamentTranscript } = dataIn(await query(TournamentTranscriptDocument, { id }));
  if (!tournamentTranscript) throw noSuchTournament();
  saveFile(`${name}.json`, JSON.stringify(tournamentTranscript), 'application/json');
}
