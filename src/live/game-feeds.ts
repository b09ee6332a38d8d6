import { isDeepStrictEqual } from 'node:util';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Fact } from '../rules/chain.js';
import type { Decider, GameState } from '../rules/decider.js';
import { noSuchGame, readGameId } from '../rules/game-id.js';
import { latest, replay, type Game } from '../rules/game.js';
import { checkRange } from '../rules/refusal.js';
import { Chore } from '../store/chore.js';
import { Doorbell } from '../store/doorbell.js';
import { EventStore } from '../store/event-store.js';
import { Audience, type Feed, type Next } from './feed.js';

/** This node's copy of one game's history, shared by all who follow it. */
interface Watch {
  readonly history: Game[];
  readonly audience: Audience;
}

/** Follows games by reading their logs, so starting, resuming and other nodes' writes are all one case. */
@Injectable()
export class GameFeeds implements OnModuleDestroy {
  private readonly watches = new Map<string, Watch>();
  private readonly stale = new Set<string>();
  private readonly refreshing = new Chore('Reading games for their subscribers', () => {
    const gameIds = [...this.stale];
    this.stale.clear();
    return this.catchUp(gameIds);
  });

  constructor(
    private readonly store: EventStore,
    doorbell: Doorbell,
  ) {
    doorbell.onRing((gameIds) => {
      for (const gameId of gameIds ?? this.watches.keys())
        if (this.watches.has(gameId)) this.stale.add(gameId);
      if (this.stale.size > 0) this.refreshing.request();
    });
  }

  /** The game after each event that follows a version. */
  events(gameId: string, afterVersion: number): Promise<Feed<Game>> {
    let version = afterVersion;
    return this.follow(
      gameId,
      (game) => checkRange('afterVersion', afterVersion, 0, game.version),
      (history) => {
        const game = history[version];
        if (!game) return waitOrEnd(history);
        version++;
        return { value: game };
      },
    );
  }

  /** The game now, then whenever the part of it that `select` picks has changed. */
  changes<State extends GameState, Event extends Fact>(
    gameId: string,
    select: (game: Game<State, Event>) => unknown,
    decider?: Decider<State, Event>,
  ): Promise<Feed<Game<State, Event>>> {
    let shown: unknown;
    return this.follow(
      gameId,
      (game) => {
        if (decider && game.decider !== decider) throw noSuchGame(decider.kind);
      },
      (history) => {
        const game = latest(history) as Game<State, Event>;
        const part = select(game);
        if (isDeepStrictEqual(part, shown)) return waitOrEnd(history);
        shown = part;
        return { value: game };
      },
    );
  }

  onModuleDestroy(): Promise<void> {
    return this.refreshing.stop();
  }

  private follow<T>(
    typedId: string,
    check: (game: Game) => void,
    take: (history: Game[]) => Next<T>,
  ): Promise<Feed<T>> {
    const gameId = readGameId(typedId);
    if (gameId === null) throw noSuchGame();
    const watch = this.watches.get(gameId) ?? {
      history: [],
      audience: new Audience(() => this.watches.delete(gameId)),
    };
    this.watches.set(gameId, watch);

    // Watch first and read second, or a commit between the two would ring for nobody.
    return watch.audience
      .open(() => take(watch.history))
      .after(async () => {
        await this.catchUp([gameId]);
        if (watch.history.length === 0) throw noSuchGame();
        check(latest(watch.history));
      });
  }

  private async catchUp(gameIds: readonly string[]): Promise<void> {
    const watches = gameIds.flatMap((gameId) => {
      const watch = this.watches.get(gameId);
      return watch ? [{ gameId, ...watch }] : [];
    });
    const news = await this.store.eventsAfter(
      new Map(watches.map(({ gameId, history }) => [gameId, history.length])),
    );
    for (const { gameId, history, audience } of watches) {
      // Another read may have come back first.
      const unseen = news.get(gameId)?.filter(({ version }) => version > history.length) ?? [];
      if (unseen.length === 0) continue;
      history.push(...replay(unseen, history.at(-1)));
      audience.wake();
    }
  }
}

function waitOrEnd(history: readonly Game[]): 'wait' | 'end' {
  return latest(history).state.over ? 'end' : 'wait';
}
