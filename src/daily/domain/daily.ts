import { pointsFor } from '../../contest/domain/points.js';
import { hasEnded } from '../../contest/domain/state.js';
import { derivedId } from '../../event-sourcing/domain/stream-id.js';
import type { Stream } from '../../event-sourcing/domain/stream.js';
import { isGame } from '../../games/domain/game.js';
import { scoreOfGo, type GoStatus } from '../../games/domain/go.js';
import { HOST_SEAT, seatingOf, type Seating } from '../../games/domain/seating.js';
import { tableKey } from './table.js';

/** A daily is an ordinary contest or match with this metadata. This is a stored format. */
export interface DailyMetadata extends Seating {
  readonly daily?: string;
}

/** How one player's daily stands. */
export interface DailyResult {
  readonly gameId: string;
  readonly playerId: string;
  readonly date: string;
  /** Undefined for the contest. */
  readonly game: string | undefined;
  readonly status: GoStatus;
  readonly attemptCount: number;
  readonly points: number;
  /** The time that counts in a table: none unless it was solved. */
  readonly elapsedMs: number;
}

/** The events by which a daily gets its result. */
export const ENDED_DAILIES: {
  readonly types: readonly string[];
  readonly withMetadata: readonly (keyof DailyMetadata)[];
} = {
  types: ['TurnEnded', 'MatchEnded'],
  withMetadata: ['daily'],
};

/** A player has one daily of a game for a date, since its id comes from those. */
export function dailyIdOf(playerId: string, date: string, game?: string): string {
  return derivedId('daily', [playerId, date, game ?? []].flat().join(' '));
}

export function dailyMetadata(playerId: string, date: string): DailyMetadata {
  return { daily: date, players: { [HOST_SEAT]: playerId }, arranged: true };
}

export function dailyDateOf({ metadata }: { readonly metadata: DailyMetadata }): string | null {
  return metadata.daily ?? null;
}

export function resultOf(game: Stream): DailyResult {
  const [date, playerId] = [dailyDateOf(game), seatingOf(game).players?.[HOST_SEAT]];
  if (!isGame(game) || !date || !playerId) throw new Error(`${game.streamId} is no daily.`);
  const score = scoreOfGo(game);
  return {
    gameId: game.streamId,
    playerId,
    date,
    game: game.state.game,
    status: score.status,
    attemptCount: score.attemptCount,
    ...pointsFor(score),
  };
}

/** The results among these, with a table's key as each date. A match may have an event of its own named `TurnEnded`. */
export function endedAmong(games: readonly Stream[]): DailyResult[] {
  return games
    .map(resultOf)
    .filter(hasEnded)
    .map((result) => ({ ...result, date: tableKey(result.date, result.game) }));
}
