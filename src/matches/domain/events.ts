import type { DomainEvent } from '../../event-sourcing/domain/event.js';

export type MatchEnding = 'PLAYED' | 'RESIGNED' | 'TIMED_OUT' | 'ABANDONED';

export interface MatchCreated {
  readonly game: string;
  readonly rulesVersion: number;
  readonly playerName: string;
  readonly seedCommitment: string;
  readonly listed: boolean;
  readonly idleSeconds: number;
  /** Only in a tournament: the time that it has from its start. */
  readonly turnSeconds?: number;
}

/** A move, apart from its data. `number` counts the moves of all seats, from 1. */
export interface NumberedMove {
  readonly number: number;
  readonly seat: number;
  readonly move: string;
}

/** A move's data, or the commitment to a hidden one's. */
export interface ShownData {
  readonly data?: unknown;
  readonly commitment?: string;
}

/** How many events follow this one, as part of the same command. */
export interface Followed {
  readonly followedBy: number;
}

/** What the end publishes. */
export interface Revealed {
  readonly serverSeed: string;
  readonly secret: unknown;
  readonly hiddenMoves: readonly (NumberedMove & { readonly data: unknown; readonly salt: string })[];
}

export interface MatchEnded extends Revealed {
  readonly ending: MatchEnding;
  /** The one that resigned. Null with `RESIGNED` if its round closed. */
  readonly seat: number | null;
  readonly points: readonly number[];
}

/** The five events of every match. All others in its log are the game's own. */
export type MatchEvent =
  | { readonly type: 'MatchCreated'; readonly data: MatchCreated }
  | {
      readonly type: 'SeatTaken';
      readonly data: { readonly seat: number; readonly playerName: string; readonly entropy: string };
    }
  | { readonly type: 'MatchStarted'; readonly data: Followed & { readonly entropy: string } }
  | { readonly type: 'MoveMade'; readonly data: NumberedMove & ShownData & Followed }
  | { readonly type: 'MatchEnded'; readonly data: MatchEnded };

export const MATCH_EVENTS: readonly string[] = [
  'MatchCreated',
  'SeatTaken',
  'MatchStarted',
  'MoveMade',
  'MatchEnded',
] satisfies MatchEvent['type'][];

/** Null for one of the game's own. */
export function asMatchEvent(event: DomainEvent | undefined): MatchEvent | null {
  return event && MATCH_EVENTS.includes(event.type) ? (event as MatchEvent) : null;
}
