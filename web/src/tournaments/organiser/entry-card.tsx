import type { ReactElement } from 'react';
import { showCode } from '../../../../src/tournaments/domain/code.js';
import { SetEntryOpenDocument, type TournamentFragment } from '../../api/operations.generated.js';
import { organise } from '../../api/tournament.js';
import { LinkToScan } from '../../parts/link-to-scan.js';
import { ErrorMessage } from '../../parts/error-message.js';
import { useAction } from '../../parts/use-action.js';
import { JOIN_ADDRESS, joinLink } from '../progress.js';

export function EntryCard({
  tournament: { id, entryOpen },
  code,
}: {
  readonly tournament: TournamentFragment;
  readonly code: string;
}): ReactElement {
  const { run, isBusy, error } = useAction();
  return (
    <section className="card" aria-label="Entry">
      <div className="card-head">
        <h2>{entryOpen ? 'Entry is open' : 'Entry is closed'}</h2>
        <button
          key={`${entryOpen}`}
          className="button entry-switch"
          aria-busy={isBusy}
          onClick={() => run(() => organise(SetEntryOpenDocument, { tournamentId: id, open: !entryOpen }))}
        >
          {entryOpen ? 'Close entry' : 'Open entry'}
        </button>
      </div>
      <ErrorMessage message={error} />
      {entryOpen ? (
        <>
          <CodeToGive code={code} />
          <p className="footnote">Close entry once everyone is in, so that nobody joins a second time.</p>
        </>
      ) : (
        <p className="muted">Nobody new can join. Those who are in can play as before.</p>
      )}
    </section>
  );
}

export function CodeToGive({ code }: { readonly code: string }): ReactElement {
  return (
    <>
      <p className="code-to-give">
        Go to <b translate="no">{JOIN_ADDRESS}</b> and enter{' '}
        <strong className="join-code" translate="no">
          {showCode(code)}
        </strong>
      </p>
      <LinkToScan link={joinLink(code)} label="Join link" />
    </>
  );
}
