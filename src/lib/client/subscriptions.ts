import type { ContestEvent } from '../../contest/domain/events.js';
import type { DuelEvent } from '../../duel/domain/events.js';
import type { StoredEvent } from '../../event-sourcing/domain/event.js';
import type { MatchEvent } from '../../matches/domain/events.js';
import type { PairsEvent } from '../../pairs/domain/events.js';
import { gameOf, type Game } from './any-game.js';
import type { CallOptions } from './connection.js';
import { operationOf } from './document.js';
import { isTransient } from './errors.js';
import * as api from './operations.generated.js';
import { Queries } from './queries.js';
import { sleep } from './retry.js';

// A reader that is this far behind goes back to pages, which it asks for at its own pace.
const MOST_UNREAD = 1000;
const FEED_PAUSE_MS = 500;

/** An event as it was hashed, with a snapshot of the game right after it. A match has its game's own types too, and a later release may add more. */
export type GameEvent = StoredEvent<ContestEvent | DuelEvent | PairsEvent | MatchEvent> & {
  readonly game: Game;
};

export interface FeedOptions extends CallOptions {
  /** The cursor of the last entry that you have. Without it, the feed starts at its beginning. */
  readonly after?: string | undefined;
  /** `ALL` needs the operator's token in the client's `headers`. */
  readonly scope?: api.FeedScope;
  /** False ends at the newest entry, and does not wait for more. */
  readonly follow?: boolean;
}

export interface GameUpdate {
  readonly gameId: string;
  /** Null once it has been erased or hidden. */
  readonly game: Game | null;
}

/** An iterator for each subscription, which resumes by itself. */
export class Subscriptions extends Queries {
  /** A game now, and then as it changes. It ends when the game does. */
  async *gameUpdated(gameId: string, options?: CallOptions): AsyncGenerator<Game, void> {
    for await (const data of this.subscribe(api.GameUpdatedDocument, { gameId }, options))
      yield gameOf(data.gameUpdated);
  }

  /** A contest's ranking now, and then as it changes. It ends when the contest does. */
  async *rankingChanged(
    gameId: string,
    options?: CallOptions,
  ): AsyncGenerator<readonly api.StandingFragment[], void> {
    for await (const data of this.subscribe(api.RankingChangedDocument, { gameId }, options))
      yield data.rankingChanged;
  }

  /** A contest's rematch, once, as soon as there is one. */
  async *rematchOffered(gameId: string, options?: CallOptions): AsyncGenerator<api.ContestFragment, void> {
    for await (const data of this.subscribe(api.RematchOfferedDocument, { gameId }, options))
      yield data.rematchOffered;
  }

  /** Every change to a listed game, and every removal. It misses those of an outage, so query `games` in `onConnect`. */
  async *gamesUpdated(
    of: api.GamesUpdatedSubscriptionVariables = {},
    options?: CallOptions,
  ): AsyncGenerator<GameUpdate, void> {
    for await (const { gamesUpdated } of this.subscribe(api.GamesUpdatedDocument, of, options))
      yield { gameId: gamesUpdated.gameId, game: gamesUpdated.game && gameOf(gamesUpdated.game) };
  }

  /** Listed games as they are created, joined and ended. */
  async *lobbyChanged(options?: CallOptions): AsyncGenerator<Game, void> {
    for await (const data of this.subscribe(api.LobbyChangedDocument, {}, options))
      yield gameOf(data.lobbyChanged);
  }

  /** The top of a leaderboard now, and then each time that it changes. */
  async *leaderboardChanged(
    top: api.LeaderboardChangedSubscriptionVariables = {},
    options?: CallOptions,
  ): AsyncGenerator<readonly api.LeaderboardEntryFragment[], void> {
    for await (const data of this.subscribe(api.LeaderboardChangedDocument, top, options))
      yield data.leaderboardChanged;
  }

  /** The top of a table now, and then each time that it changes. */
  async *dailyStandingsChanged(
    top: api.DailyStandingsChangedSubscriptionVariables,
    options?: CallOptions,
  ): AsyncGenerator<readonly api.DailyStandingFragment[], void> {
    for await (const data of this.subscribe(api.DailyStandingsChangedDocument, top, options))
      yield data.dailyStandingsChanged;
  }

  /** A tournament now, and then as it changes. It ends when the tournament does. */
  async *tournamentUpdated(id: string, options?: CallOptions): AsyncGenerator<api.TournamentFragment, void> {
    for await (const data of this.subscribe(api.TournamentUpdatedDocument, { id }, options))
      yield data.tournamentUpdated;
  }

  /** A seat's view now, and then as it changes. It ends when the match does. */
  async *matchViewChanged(
    { gameId, token }: api.MatchViewQueryVariables,
    options?: CallOptions,
  ): AsyncGenerator<unknown, void> {
    for await (const data of this.subscribe(api.MatchViewChangedDocument, { gameId, token }, options))
      yield data.matchViewChanged;
    if (!options?.signal?.aborted && this.draws.has(gameId)) await this.transcript(gameId, options);
  }

  /** A game's events, stored and then live, in order and once each. It ends when the game does. */
  async *gameEvents(
    gameId: string,
    options: CallOptions & { readonly afterVersion?: number } = {},
  ): AsyncGenerator<GameEvent, void> {
    let { afterVersion = 0 } = options;
    const results = this.subscribe(api.GameEventsDocument, () => ({ gameId, afterVersion }), options);
    for await (const { gameEvents: event } of results) {
      afterVersion = event.version;
      if (event.type === 'MatchEnded' && this.draws.has(gameId)) await this.transcript(gameId, options);
      yield { ...event, game: gameOf(event.game) } as GameEvent;
    }
  }

  /** The events of all games, stored and then live, in one order and once each. */
  async *feed(options: FeedOptions = {}): AsyncGenerator<api.FeedEntryFragment, void> {
    const { scope = 'LISTED', follow = true, signal } = options;
    let { after } = options;
    try {
      for (;;) {
        const { feed: page } = await this.request(api.FeedPageDocument, { scope, after }, options);
        const entries = follow && !page.hasNextPage ? this.thenLive(page, scope, signal) : page.entries;
        after = page.endCursor;
        for await (const entry of entries) {
          if (signal?.aborted) return;
          after = entry.cursor;
          yield entry;
        }
        if (!follow && !page.hasNextPage) return;
      }
    } catch (error) {
      if (!signal?.aborted) throw error;
    }
  }

  /** The last page, and what follows it for as long as the socket holds. So without WebSockets, the feed is polled. */
  private async *thenLive(
    page: api.FeedPageQuery['feed'],
    scope: api.FeedScope,
    signal: AbortSignal | undefined,
  ): AsyncGenerator<api.FeedEntryFragment> {
    yield* page.entries;
    const { operation } = operationOf(api.FeedDocument, { scope, after: page.endCursor });
    try {
      const results = this.socket.iterate(await this.target(), operation, {
        signal,
        mostUnread: MOST_UNREAD,
      });
      for await (const data of results) yield (data as api.FeedSubscription).feed;
    } catch (error) {
      if (!isTransient(error)) throw error;
      await sleep(FEED_PAUSE_MS * (1 + Math.random()), signal);
    }
  }
}
