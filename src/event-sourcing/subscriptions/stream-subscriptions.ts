import { isDeepStrictEqual } from 'node:util';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Fact } from '../domain/event.js';
import type { Decider, GameState } from '../../games/domain/game-decider.js';
import { noSuchGame, readGameId } from '../domain/stream-id.js';
import { latest, type Game } from '../domain/stream.js';
import { refuseOutside, Refusal } from '../../refusal.js';
import { Chore } from '../coalescing-task.js';
import { Doorbell } from '../commit-notifier.js';
import { EventStore } from '../event-store.js';
import { fold } from '../stream-types.js';
import { Audience, type Feed, type Next } from './subscription-iterator.js';

/** This node's copy of one game's history, shared by all who follow it. */
interface Watch {
  readonly history: Game[];
  readonly audience: Audience;
  /** When the latest read that succeeded began, and when a feed last opened in an outage, both counted in reads. */
  readAt: number;
  missedAt: number;
  /** Why its feeds end: the game was erased, or its log is spoiled. */
  failure: Error | null;
}

/** Follows games by reading their logs, so starting, resuming and other nodes' writes are all one case. */
@Injectable()
export class GameFeeds implements OnModuleDestroy {
  private readonly watches = new Map<string, Watch>();
  private reads = 0;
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
      (game) => refuseOutside('afterVersion', afterVersion, 0, game.version),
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
      (game) => (decider && game.decider !== decider ? noSuchGame(decider.kind) : null),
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
    check: (game: Game) => Refusal | null,
    take: (history: Game[]) => Next<T>,
  ): Promise<Feed<T>> {
    const gameId = readGameId(typedId);
    if (gameId === null) throw noSuchGame();
    const watch = this.watches.get(gameId) ?? this.watch(gameId);
    const openedAt = this.reads;
    let verdict: Refusal | null | undefined;
    // The arguments are judged once, on a read that began after they were given.
    const hindrance = (): Error | 'wait' | null => {
      if (watch.failure) return watch.failure;
      if (watch.readAt <= openedAt) return 'wait';
      if (verdict === undefined)
        verdict = watch.history.length > 0 ? check(latest(watch.history)) : noSuchGame();
      return verdict;
    };

    // Watch first and read second, or a commit between the two would ring for nobody.
    return watch.audience
      .open(() => hindrance() ?? take(watch.history))
      .after(async () => {
        await this.catchUp([gameId]).catch((error: unknown) => {
          if (!(error instanceof Refusal && error.code === 'UNAVAILABLE')) throw error;
          watch.missedAt = Math.max(watch.missedAt, openedAt);
        });
        const failure = hindrance();
        if (failure instanceof Error) throw failure;
      });
  }

  private watch(gameId: string): Watch {
    const audience = new Audience(() => {
      if (this.watches.get(gameId) === watch) this.watches.delete(gameId);
    });
    const watch: Watch = { history: [], audience, readAt: 0, missedAt: -1, failure: null };
    this.watches.set(gameId, watch);
    return watch;
  }

  private async catchUp(gameIds: readonly string[]): Promise<void> {
    const readAt = ++this.reads;
    const watches = gameIds.flatMap((gameId) => {
      const watch = this.watches.get(gameId);
      return watch ? [{ gameId, watch, last: watch.history.at(-1) }] : [];
    });
    const news = await this.store.eventsAfter(
      new Map(watches.map(({ gameId, last }) => [gameId, last?.version ?? 0])),
    );
    // An erased game has no news either, or, once it has been restored, news that does not follow on.
    const erased = await this.store.erased(
      watches.flatMap(({ gameId, last }) =>
        last && news.get(gameId)?.[0]?.previousHash !== last.headHash ? [last] : [],
      ),
    );

    for (const { gameId, watch } of watches) {
      const { history, audience } = watch;
      if (erased.has(gameId)) watch.failure = noSuchGame();
      // Another read may have come back first.
      const unseen = news.get(gameId)?.filter(({ version }) => version > history.length) ?? [];
      try {
        if (!watch.failure) history.push(...fold(unseen, history.at(-1)));
      } catch (error) {
        watch.failure = error as Error;
      }
      if (watch.failure && this.watches.get(gameId) === watch) this.watches.delete(gameId);
      if (unseen.length > 0 || watch.failure || watch.readAt <= watch.missedAt) void audience.wake();
      watch.readAt = Math.max(watch.readAt, readAt);
    }
  }
}

function waitOrEnd(history: readonly Game[]): 'wait' | 'end' {
  return latest(history).state.over ? 'end' : 'wait';
}
