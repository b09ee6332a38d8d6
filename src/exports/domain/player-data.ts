import type { DailyResult } from '../../daily/domain/daily.js';
import type { StoredEvent } from '../../event-sourcing/domain/event.js';
import type { Transcript } from '../../games/domain/transcript.js';
import type { Standing } from '../../tournaments/domain/standings.js';

/** How many are read at once. A match can have 4 MB. */
export const GAMES_AT_ONCE = 10;

/** All that is stored about one player. It is built from public logs, so it has no key, code, token or live secret. */
export interface PlayerData {
  readonly format: 'cowbell-player/1';
  readonly player: {
    readonly id: string;
    readonly name: string;
    readonly createdAt: string;
    readonly hidden: boolean;
    /** With every name that they have had. */
    readonly events: readonly StoredEvent[];
  };
  readonly entries: readonly Entry[];
  readonly games: readonly PlayedGame[];
  readonly dailies: readonly DailyResult[];
}

/** A tournament that they organise or play in. */
export interface Entry {
  readonly tournamentId: string;
  readonly name: string;
  readonly isOrganiser: boolean;
  readonly standing: Standing | null;
}

export interface OwnSeat {
  readonly gameId: string;
  readonly seat: number;
}

export interface PlayedGame extends OwnSeat {
  readonly transcript: Transcript;
}
