import type { GoScore } from '../../games/domain/go.js';

// These shapes are hashed and stored for good. They name no player and no code: those are in `TournamentMetadata`.

/** How one entrant's turn in a round stands. */
export interface TurnScore extends GoScore {
  readonly entrant: number;
  readonly gameId: string;
}

/** A turn that has ended, with its game's last hash, which ties the score to every guess. */
export interface ScoredTurn extends TurnScore {
  readonly headHash: string;
}

interface Event<Type, Data = Record<string, never>> {
  readonly type: Type;
  readonly data: Readonly<Data>;
}

/** Only a tournament of matches has a `game` and each round's `rulesVersion`. */
export type TournamentEvent =
  | Event<'TournamentCreated', { name: string; turnSeconds: number; game?: string }>
  | Event<'EntryOpened'>
  | Event<'EntryClosed'>
  | Event<'EntrantJoined', { entrant: number; name: string }>
  | Event<'EntrantRenamed', { entrant: number; name: string }>
  | Event<'EntrantRemoved', { entrant: number }>
  | Event<'EntryReissued', { entrant: number }>
  | Event<'EntrantTakenOver', { entrant: number }>
  | Event<'RoundOpened', { round: number; seconds: number; rulesVersion?: number }>
  | Event<'EntrantAdmitted', { round: number; entrant: number }>
  | Event<'RoundClosed', { round: number; byOrganiser: boolean }>
  | Event<'RoundScored', { round: number; results: readonly ScoredTurn[] }>
  | Event<'TournamentFinished', { byOrganiser: boolean }>;

/** What commands note beside those events. This is a stored format. */
export interface TournamentMetadata {
  readonly organiser?: string;
  readonly joinCode?: string;
  /** With `EntrantJoined` and `EntrantTakenOver`. */
  readonly playerId?: string;
  /** With `EntryReissued`. */
  readonly code?: string;
}
