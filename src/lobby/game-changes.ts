import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { EventStore } from '../event-sourcing/event-store.js';
import { STREAM_ERASED, type FeedEntry } from '../event-sourcing/feed/feed.js';
import { coveredBy, hiddenAmong } from '../event-sourcing/hidden-streams.js';
import { isGame, type Game } from '../games/domain/game.js';
import { HOST_SEAT, seatingOf } from '../games/domain/seating.js';
import { GameKinds } from '../games/game-kinds.js';
import { GameRepository } from '../games/game-repository.js';
import { hidingDecider } from '../hiding/domain/decider.js';

export interface GameChange {
  readonly gameId: string;
  /** Null once it has been erased or hidden. */
  readonly game: Game | null;
  /** News is that it was created, joined or ended. */
  readonly reason: 'news' | 'move' | 'visibility';
}

const READ_AT_ONCE = 200;
const COVERED = `SELECT DISTINCT game_id AS id FROM ${coveredBy('hidings.game_id = ANY ($1::uuid[])')} covered JOIN games USING (game_id)`;

/** Turns entries of the feed into what they mean for a list of games. */
@Injectable()
export class GameChanges {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly games: GameRepository,
    private readonly kinds: GameKinds,
  ) {}

  /** Some at a time, as one entry can hide any number of games. */
  async *in(entries: readonly FeedEntry[]): AsyncGenerator<GameChange[]> {
    const listed = entries.filter(({ isListed }) => isListed);
    const erased = idsOf(listed.filter(({ type }) => type === STREAM_ERASED));
    yield erased.map((gameId) => ({ gameId, game: null, reason: 'visibility' }));

    const events = listed.filter(({ type }) => type !== STREAM_ERASED);
    const news = idsOf(events.filter((entry) => this.kinds.isLobbyNews(entry)));
    const moved = idsOf(events).filter((gameId) => !news.includes(gameId));
    yield await this.changesTo(await this.games.many(news), 'news');
    yield await this.changesTo((await this.store.latestOf(moved)).filter(isGame), 'move');

    const hidings = idsOf(entries.filter(({ streamType }) => streamType === hidingDecider.kind));
    const covered = hidings.length > 0 ? await this.database.query<{ id: string }>(COVERED, [hidings]) : [];
    while (covered.length > 0) {
      const gameIds = covered.splice(0, READ_AT_ONCE).map(({ id }) => id);
      yield await this.changesTo(await this.games.many(gameIds), 'visibility');
    }
  }

  private async changesTo(games: readonly Game[], reason: GameChange['reason']): Promise<GameChange[]> {
    const guests = reason === 'news' ? games.flatMap(guestsOf) : [];
    const hidden = new Set(await hiddenAmong(this.database, [...idsOf(games), ...guests]));
    return games.flatMap((game): GameChange[] => {
      const { streamId: gameId } = game;
      if (!hidden.has(gameId)) return [{ gameId, game, reason }];
      // A game also becomes hidden when a hidden player joins it. Of any other, even the id is no longer public.
      const isRemoval = reason === 'visibility' || guestsOf(game).some((id) => hidden.has(id));
      return isRemoval ? [{ gameId, game: null, reason: 'visibility' }] : [];
    });
  }
}

function idsOf(streams: readonly { readonly streamId: string }[]): string[] {
  return [...new Set(streams.map(({ streamId }) => streamId))];
}

/** The players who have joined it. */
function guestsOf(game: Game): string[] {
  return Object.entries(seatingOf(game).players ?? {}).flatMap(([seat, id]) =>
    Number(seat) === HOST_SEAT ? [] : id,
  );
}
