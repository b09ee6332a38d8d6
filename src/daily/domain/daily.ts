import { contestDecider } from '../../contest/domain/decider.js';
import { pointsFor } from '../../contest/domain/points.js';
import { scoreOf } from '../../contest/domain/ranking.js';
import { turnAt, type TurnStatus } from '../../contest/domain/state.js';
import { derivedId } from '../../event-sourcing/domain/stream-id.js';
import type { Stream } from '../../event-sourcing/domain/stream.js';
import { isKind } from '../../games/domain/game.js';
import { HOST_SEAT, seatingOf, type Seating } from '../../games/domain/seating.js';

/** A daily is an ordinary contest with this metadata. This is a stored format. */
export interface DailyMetadata extends Seating {
  readonly daily?: string;
}

/** How one player's daily stands. */
export interface DailyResult {
  readonly gameId: string;
  readonly playerId: string;
  readonly date: string;
  readonly status: TurnStatus;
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
  types: ['TurnEnded'],
  withMetadata: ['daily'],
};

/** A player has one daily for a date, since its id comes from the two. */
export function dailyIdOf(playerId: string, date: string): string {
  return derivedId('daily', `${playerId} ${date}`);
}

export function dailyMetadata(playerId: string, date: string): DailyMetadata {
  return { daily: date, players: { [HOST_SEAT]: playerId }, arranged: true };
}

export function dailyDateOf({ metadata }: { readonly metadata: DailyMetadata }): string | null {
  return metadata.daily ?? null;
}

export function resultOf(game: Stream): DailyResult {
  const [date, playerId] = [dailyDateOf(game), seatingOf(game).players?.[HOST_SEAT]];
  if (!isKind(game, contestDecider) || !date || !playerId) throw new Error(`${game.streamId} is no daily.`);
  const score = scoreOf(turnAt(game.state, HOST_SEAT));
  return {
    gameId: game.streamId,
    playerId,
    date,
    status: score.status,
    attemptCount: score.attemptCount,
    ...pointsFor(score),
  };
}
