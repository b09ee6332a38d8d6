import { pointsFor, shownRank } from '../../contest/domain/points.js';
import type { TurnScore } from './events.js';
import { presentEntrants, type Tournament } from './state.js';

export interface RoundResult extends Omit<TurnScore, 'entrant' | 'points'> {
  readonly round: number;
  readonly points: number;
}

export interface Standing {
  readonly rank: number;
  readonly entrant: number;
  readonly name: string;
  readonly reissued: boolean;
  readonly points: number;
  /** In solved turns. */
  readonly elapsedMs: number;
  readonly results: readonly RoundResult[];
}

/** By more points, then less time. Ties share a rank, and are listed by entrant. `live` is for the round that is not scored. */
export function standingsOf(tournament: Tournament, live: readonly TurnScore[] = []): Standing[] {
  const rows = new Map(
    presentEntrants(tournament).map(({ number, name, isTakenOver }) => [
      number,
      {
        rank: 0,
        entrant: number,
        name,
        reissued: isTakenOver === true,
        points: 0,
        elapsedMs: 0,
        results: [] as RoundResult[],
      },
    ]),
  );
  for (const { number: round, status: roundStatus, results } of tournament.rounds) {
    for (const turn of roundStatus === 'SCORED' ? results : live) {
      const row = rows.get(turn.entrant);
      if (!row) continue;
      const { gameId, status, attemptCount, elapsedMs } = turn;
      const counted = pointsFor(turn);
      row.points += counted.points;
      row.elapsedMs += counted.elapsedMs;
      row.results.push({ round, gameId, status, attemptCount, elapsedMs, points: counted.points });
    }
  }
  const sorted = [...rows.values()].sort(compare);
  for (const [index, row] of sorted.entries()) {
    const above = sorted[index - 1];
    row.rank = above && compare(above, row) === 0 ? above.rank : index + 1;
  }
  return sorted;
}

/** For a spreadsheet, with each round's points in a column. A round that an entrant did not begin is blank, as is the rank of one with no points. */
export function standingsTable(
  standings: readonly (Omit<Standing, 'results'> & {
    readonly results: readonly Pick<RoundResult, 'round' | 'points'>[];
  })[],
  roundCount: number,
): (string | number | null)[][] {
  const rounds = Array.from({ length: roundCount }, (_, index) => index + 1);
  return [
    [
      'rank',
      'name',
      'points',
      'milliseconds',
      ...rounds.map((round) => `round ${round}`),
      'entrant',
      'reissued',
    ],
    ...standings.map(({ rank, name, points, elapsedMs, results, entrant, reissued }) => [
      shownRank({ rank, points }),
      name,
      points,
      elapsedMs,
      ...rounds.map((round) => results.find((result) => result.round === round)?.points ?? null),
      entrant,
      reissued ? 'yes' : 'no',
    ]),
  ];
}

function compare(a: Standing, b: Standing): number {
  return b.points - a.points || a.elapsedMs - b.elapsedMs;
}
