import type { ReactElement } from 'react';
import { counted } from '../../../src/games/domain/words.js';
import type { TournamentFragment } from '../api/operations.generated.js';
import { Name } from '../parts/names.js';
import { NotFound } from '../parts/not-found.js';
import { useTitle } from '../parts/use-title.js';
import { stageOf } from './progress.js';

export function TournamentHeading({ tournament }: { readonly tournament: TournamentFragment }): ReactElement {
  useTitle(`Tournament: ${stageOf(tournament)}`);
  return (
    <div className="tournament-heading">
      <h1>
        <Name name={tournament.name} />
      </h1>
      <p className="muted">{`${stageOf(tournament)} · ${counted(tournament.entrantCount, 'entrant')}`}</p>
    </div>
  );
}

/** Stands in for a tournament that has not come yet (undefined), or that does not exist (null). */
export function Missing({
  id,
  tournament,
}: {
  readonly id: string;
  readonly tournament: null | undefined;
}): ReactElement {
  return tournament === null ? (
    <NotFound what="tournament" id={id} />
  ) : (
    <p className="loading">Loading the tournament…</p>
  );
}
