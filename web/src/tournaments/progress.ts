import { hasEnded } from '../../../src/contest/domain/state.js';
import { counted } from '../../../src/games/domain/words.js';
import type {
  RoundResultFragment,
  TournamentFragment,
  TournamentRowFragment,
} from '../api/operations.generated.js';
import { HOME_URL } from '../site.js';

export type Round = TournamentFragment['rounds'][number];

export interface WithStandings extends TournamentFragment {
  readonly standings: readonly TournamentRowFragment[];
}

/** As people type it. */
export const JOIN_ADDRESS: string = `${HOME_URL.replace(/^https?:\/\//, '')}join`;

/** The code is in the fragment, which a browser sends to no server, proxy or log. */
export function joinLink(code: string): string {
  return `${HOME_URL}join#${code}`;
}

/** An entrant's turn in a round, if they have begun it. */
export function resultIn(
  { latestResult }: TournamentRowFragment,
  round: Pick<Round, 'number'> | undefined,
): RoundResultFragment | null {
  return latestResult?.round === round?.number ? latestResult : null;
}

export function hasPlayed(row: TournamentRowFragment, round: Round | undefined): boolean {
  const result = resultIn(row, round);
  return result !== null && hasEnded(result);
}

export function resultInWords({ status, attemptCount }: RoundResultFragment, isMatch: boolean): string {
  if (isMatch)
    return hasEnded({ status })
      ? status === 'SOLVED' || status === 'FAILED'
        ? 'played'
        : 'not finished'
      : `playing, ${counted(attemptCount, 'move')}`;
  if (status === 'SOLVED') return `solved in ${attemptCount}`;
  return status === 'PLAYING' ? `playing, ${counted(attemptCount, 'guess', 'guesses')}` : 'not solved';
}

/** Where a tournament stands, in a few words. */
export function stageOf({
  status,
  rounds,
  scoringFailed,
}: Pick<TournamentFragment, 'status' | 'rounds'> & { readonly scoringFailed?: boolean }): string {
  const round = rounds.at(-1);
  if (status === 'FINISHED') return 'Finished';
  if (!round) return 'Waiting for round 1';
  return {
    OPEN: `Round ${round.number} is open`,
    SCORING: scoringFailed ? `Round ${round.number} cannot be scored yet` : `Scoring round ${round.number}`,
    SCORED: `After round ${round.number}`,
  }[round.status];
}
