import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import {
  ReissueEntryDocument,
  RemoveEntrantDocument,
  RenameEntrantDocument,
  type TournamentRowFragment,
} from '../../api/operations.generated.js';
import { organise } from '../../api/tournament.js';
import { Dialog } from '../../parts/dialog.js';
import { Name } from '../../parts/names.js';
import { ErrorMessage } from '../../parts/error-message.js';
import { useAction } from '../../parts/use-action.js';
import { CodeToGive } from './entry-card.js';

interface EntrantDialogProps {
  readonly tournamentId: string;
  readonly row: TournamentRowFragment;
  readonly onClose: () => void;
}

const QUESTIONS = {
  Remove:
    'They leave the standings for good, and cannot join again from the same browser. Nobody else’s result changes.',
  Reissue:
    'This is for someone who has lost their device or their key. You get a code that works once: whoever joins with it takes over this name and its results, and the standings say so.',
} as const;

/** Renames, reissues or removes one entrant. */
export function EntrantDialog({ tournamentId, row, onClose }: EntrantDialogProps): ReactElement {
  const [name, setName] = useState(row.name);
  const [asked, setAsked] = useState<keyof typeof QUESTIONS>();
  const [code, setCode] = useState<string>();
  const { run, isBusy, error } = useAction();
  const input = { tournamentId, entrant: row.entrant };
  const confirm = async (): Promise<void> => {
    if (asked === 'Remove') await organise(RemoveEntrantDocument, input).then(onClose);
    else setCode((await organise(ReissueEntryDocument, input)).reissueEntry.code);
  };
  const who = <Name name={row.name} />;

  if (code !== undefined)
    return (
      <Dialog key="code" title={<>A new code for {who}</>} onClose={onClose}>
        <div className="stack">
          <CodeToGive code={code} />
          <p className="muted">Show it to nobody else. It works once, even while entry is closed.</p>
        </div>
      </Dialog>
    );
  if (asked)
    return (
      <Dialog
        key="question"
        title={
          <>
            {asked} {who}?
          </>
        }
        onClose={onClose}
      >
        <p>{QUESTIONS[asked]}</p>
        <div className="actions">
          <button className="button" onClick={onClose}>
            Cancel
          </button>
          <button className="button primary" aria-busy={isBusy} onClick={() => run(confirm)}>
            {asked}
          </button>
        </div>
        <ErrorMessage message={error} />
      </Dialog>
    );
  return (
    <Dialog title={who} onClose={onClose}>
      <form
        className="inline"
        onSubmit={(event) => {
          event.preventDefault();
          run(() => organise(RenameEntrantDocument, { ...input, name }).then(onClose));
        }}
      >
        <label className="labelled">
          Name
          <input
            required
            autoComplete="off"
            translate="no"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <button className="button primary" aria-busy={isBusy}>
          Rename
        </button>
      </form>
      <p className="footnote">
        This changes the standings and later games. The old name stays in the games that they have begun, in
        the signed transcript, and on their own player's page.
      </p>
      <ErrorMessage message={error} />
      <div className="actions">
        {row.latestResult && (
          <Link className="button quiet" href={`/games/${row.latestResult.gameId}`}>
            See their game
          </Link>
        )}
        <button className="button" onClick={() => setAsked('Reissue')}>
          Reissue
        </button>
        <button className="button" onClick={() => setAsked('Remove')}>
          Remove
        </button>
      </div>
    </Dialog>
  );
}
