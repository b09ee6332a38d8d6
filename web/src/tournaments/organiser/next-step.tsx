import type { ReactElement, ReactNode } from 'react';
import { counted } from '../../../../src/games/domain/words.js';
import { MOST_ROUNDS } from '../../../../src/tournaments/domain/rounds.js';
import {
  CloseRoundDocument,
  FinishTournamentDocument,
  OpenRoundDocument,
} from '../../api/operations.generated.js';
import { organise } from '../../api/tournament.js';
import { Countdown } from '../../parts/countdown.js';
import { device, useStored } from '../../device/storage.js';
import { Confirm } from '../../parts/dialog.js';
import { Names } from '../../parts/names.js';
import { ErrorMessage } from '../../parts/error-message.js';
import { useAction } from '../../parts/use-action.js';
import { HOME_URL } from '../../site.js';
import { Downloads } from '../downloads.js';
import { hasPlayed, resultIn, type Round, type WithStandings } from '../progress.js';

const LENGTHS = [
  [180, '3 minutes'],
  [300, '5 minutes'],
  [600, '10 minutes'],
  [1200, '20 minutes'],
  [86_400, 'a day'],
  [604_800, 'a week'],
] as const;
const MOST_NAMED = 40;

const USUAL_SECONDS = 300;

interface StepProps {
  readonly tournament: WithStandings;
}

/** The one thing for the organiser to do now. */
export function NextStep({ tournament, code }: StepProps & { readonly code: string }): ReactElement {
  const { id, status, entrantCount, entryOpen, rounds } = tournament;
  const round = rounds.at(-1);
  // With the code in its link, the projector can also be another computer.
  const projector = (className: string): ReactElement => (
    <a className={className} href={`${HOME_URL}tournaments/${id}/projector#${code}`} target="_blank">
      {status === 'FINISHED' ? 'Show the podium' : 'Open the projector'}
    </a>
  );
  const step = (title: string, body: ReactNode): ReactElement => (
    <section className="card next-step" aria-label="Next step">
      <div className="card-head">
        <h2 aria-live="polite">{title}</h2>
        {round?.status === 'OPEN' && <Countdown deadline={round.closesAt} />}
        {status === 'IN_PROGRESS' && (round ?? entrantCount > 0) && projector('button quiet')}
      </div>
      {body}
    </section>
  );

  if (status === 'FINISHED')
    return step(
      'The standings are final',
      <div className="actions">
        {projector('button primary')}
        <Downloads tournament={tournament} />
      </div>,
    );
  if (round?.status === 'OPEN')
    return step(`Round ${round.number} is open`, <RunningRound tournament={tournament} round={round} />);
  if (round && tournament.scoringFailed)
    return step(
      `Round ${round.number} cannot be scored`,
      <p role="alert">
        The server has met a fault in this round. The other results are kept, and it goes on from here once
        that is mended. Ask whoever runs this site to run <code>cowbell subscribers</code>.
      </p>,
    );
  if (round?.status === 'SCORING') return step(`Scoring round ${round.number}…`, <p>This takes a moment.</p>);
  if (!round && entrantCount === 0)
    return step(
      'Wait for entrants',
      <>
        <p>
          {entryOpen
            ? 'Put the projector on a screen that everyone can see, or give them the code below.'
            : 'Entry is closed. Open it below, so that people can join.'}
        </p>
        <div className="actions">{projector('button primary large')}</div>
      </>,
    );
  const title =
    rounds.length === MOST_ROUNDS
      ? 'Finish the tournament'
      : round
        ? 'Open another round, or finish'
        : 'Open round 1 when everyone is in';
  return step(title, <BetweenRounds key={rounds.length} tournament={tournament} />);
}

function BetweenRounds({ tournament: { id: tournamentId, rounds, entryOpen } }: StepProps): ReactElement {
  const [opening, finishing] = [useAction(), useAction()];
  const roundSeconds = device.item(`round-seconds:${tournamentId}`, USUAL_SECONDS);
  const [round, seconds] = [rounds.length + 1, useStored(roundSeconds)];
  return (
    <>
      <div className="actions">
        {round <= MOST_ROUNDS && (
          <>
            <button
              className="button primary large"
              aria-busy={opening.isBusy}
              onClick={() =>
                opening.run((signal) => organise(OpenRoundDocument, { tournamentId, round, seconds }, signal))
              }
            >
              {`Open round ${round}`}
            </button>
            <label className="round-length">
              for
              <select
                aria-label="Open for"
                value={seconds}
                onChange={({ target }) => roundSeconds.write(Number(target.value))}
              >
                {LENGTHS.map(([length, label]) => (
                  <option key={length} value={length}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
          </>
        )}
        {round > 1 && (
          <Confirm
            label="Finish tournament"
            look="button"
            isSent={finishing.isBusy}
            question="Finish the tournament?"
            consequence="The standings become final, and the projector shows the podium. After that, nobody can be renamed or removed, and no round opened."
            cancel="Not yet"
            onConfirm={() =>
              finishing.run((signal) => organise(FinishTournamentDocument, { tournamentId }, signal))
            }
          />
        )}
      </div>
      {round === 1 && entryOpen && <p className="muted">Latecomers can join until you close entry, below.</p>}
      <ErrorMessage message={opening.error ?? finishing.error} />
    </>
  );
}

function RunningRound({
  tournament: { id: tournamentId, standings },
  round,
}: StepProps & { readonly round: Round }): ReactElement {
  const closing = useAction();
  const left = standings.filter((row) => !hasPlayed(row, round));
  const [playing, absent] = [
    left.filter((row) => resultIn(row, round)),
    left.filter((row) => !resultIn(row, round)),
  ];
  const done = standings.length - left.length;
  return (
    <>
      <p role="status">
        {left.length === 0
          ? 'Everyone has played. Close the round to go on.'
          : `${done} of ${standings.length} have played. It closes by itself when its time is up.`}
      </p>
      <progress aria-label="Entrants who have played" value={done} max={standings.length} />
      {Object.entries({ 'Playing now': playing, 'Yet to play': absent }).map(
        ([label, rows]) =>
          rows.length > 0 && (
            <p key={label} className="muted">
              <b>{`${label} (${rows.length}): `}</b>
              <Names names={rows.slice(0, MOST_NAMED).map(({ name }) => name)} />
              {rows.length > MOST_NAMED && `, and ${rows.length - MOST_NAMED} more`}
            </p>
          ),
      )}
      <div className="actions">
        <Confirm
          label={`Close round ${round.number}`}
          look={left.length === 0 ? 'button primary large' : 'button'}
          isSent={closing.isBusy}
          question={`Close round ${round.number}?`}
          consequence={`${left.length === 0 ? 'Everyone has played' : `${counted(left.length, 'entrant has', 'entrants have')} not finished, and will score nothing in it`}. A round cannot be opened again.`}
          cancel="Keep it open"
          onConfirm={() =>
            closing.run((signal) =>
              organise(CloseRoundDocument, { tournamentId, round: round.number }, signal),
            )
          }
        />
      </div>
      <ErrorMessage message={closing.error} />
    </>
  );
}
