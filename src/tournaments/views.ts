import { checkRange } from '../refusal.js';
import type * as Schema from '../schema.generated.js';
import { entrantOf } from './domain/access.js';
import { MOST_ENTRANTS } from './domain/entrants.js';
import type { Outline } from './domain/outline.js';
import type { Standing } from './domain/standings.js';
import type { TournamentStream } from './domain/state.js';

type Standings = readonly Schema.TournamentStanding[];

/** GraphQL calls a field that is a function, with the field's arguments. */
export interface TournamentView extends Omit<Schema.Tournament, 'standings' | 'standing' | 'scoringFailed'> {
  scoringFailed(): Promise<boolean>;
  standings(args: Schema.TournamentStandingsArgs): Promise<Standings>;
  standing(args: Schema.TournamentStandingArgs): Promise<Schema.TournamentStanding | null>;
}

/** What is not in the outline is read only if it is asked for. */
export function tournamentView(
  id: string,
  outline: Outline,
  readStandings: () => Promise<readonly Standing[]>,
  hasScoringFailed: () => Promise<boolean>,
): TournamentView {
  let read: Promise<Standings> | undefined;
  const all = (): Promise<Standings> =>
    (read ??= readStandings().then((standings) =>
      standings.map((row) => ({
        id: `${id}:entrant:${row.entrant}`,
        latestResult: row.results.at(-1) ?? null,
        ...row,
      })),
    ));
  return {
    id,
    game: null,
    ...outline,
    rounds: outline.rounds.map((round) => ({
      id: `${id}:round:${round.number}`,
      rulesVersion: null,
      ...round,
    })),
    scoringFailed: async () => outline.rounds.at(-1)?.status === 'SCORING' && hasScoringFailed(),
    standings: async ({ top }) =>
      (await all()).slice(0, checkRange('top', top ?? MOST_ENTRANTS, 1, MOST_ENTRANTS)),
    standing: async ({ entrant }) => (await all()).find((row) => row.entrant === entrant) ?? null,
  };
}

export function roleView({ state }: TournamentStream, playerId: string): Schema.TournamentRole | null {
  const [isOrganiser, own] = [state.organiser === playerId, entrantOf(state, playerId)];
  const entrant = own && !own.isRemoved ? own.number : null;
  if (!isOrganiser && entrant === null) return null;
  return { isOrganiser, joinCode: isOrganiser ? (state.joinCode ?? null) : null, entrant };
}
