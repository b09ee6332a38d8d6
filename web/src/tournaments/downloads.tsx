import type { ReactElement } from 'react';
import { standingsTable } from '../../../src/tournaments/domain/standings.js';
import { dataIn, query } from '../api/client.js';
import {
  TournamentTableDocument,
  TournamentTranscriptDocument,
  type TournamentFragment,
} from '../api/operations.generated.js';
import { saveFile } from '../device/save-file.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useAction } from '../parts/use-action.js';

// A spreadsheet expects semicolons wherever numbers are written with a decimal comma.
const SEPARATOR = (0.5).toLocaleString().includes(',') ? ';' : ',';

export function Downloads({ tournament: { id } }: { readonly tournament: TournamentFragment }): ReactElement {
  const [table, transcript] = [useAction(), useAction()];
  return (
    <div className="actions">
      <button className="button" aria-busy={table.isBusy} onClick={() => table.run(() => saveTable(id))}>
        Download CSV
      </button>
      <button
        className="button quiet"
        aria-busy={transcript.isBusy}
        onClick={() => transcript.run(() => saveTranscript(id))}
      >
        Download the signed transcript
      </button>
      <ErrorMessage message={table.error ?? transcript.error} />
    </div>
  );
}

async function saveTable(id: string): Promise<void> {
  const [{ csv }, answer] = await Promise.all([
    import('../../../src/lib/csv.js'),
    query(TournamentTableDocument, { id }),
  ]);
  const { tournament } = dataIn(answer);
  if (tournament)
    saveFile(
      `cowbell-${id}.csv`,
      csv(standingsTable(tournament.standings, tournament.rounds.length), SEPARATOR),
      'text/csv',
    );
}

async function saveTranscript(id: string): Promise<void> {
  const { tournamentTranscript } = dataIn(await query(TournamentTranscriptDocument, { id }));
  if (tournamentTranscript)
    saveFile(`cowbell-${id}.json`, JSON.stringify(tournamentTranscript), 'application/json');
}
