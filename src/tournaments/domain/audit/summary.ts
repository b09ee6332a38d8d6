import { counted } from '../../../games/domain/words.js';
import type { Standing } from '../standings.js';

/** What a valid transcript shows. */
export interface TournamentSummary {
  readonly name: string;
  readonly scoredRounds: number;
  readonly gameCount: number;
  /** Worked out again from the games. They leave out a round that has not been scored. */
  readonly standings: readonly Standing[];
}

export function tournamentInWords(
  { scoredRounds, gameCount }: TournamentSummary,
  isFinished: boolean,
): string {
  const played = `${counted(gameCount, 'game')} in ${counted(scoredRounds, 'scored round')}`;
  const standings = isFinished
    ? 'These are the final standings.'
    : 'It has not finished, so these standings may change.';
  return `The tournament's log and its ${played} are as the rules require. ${standings}`;
}
