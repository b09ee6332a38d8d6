import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { DomainEvent } from '../../event-sourcing/domain/event.js';
import { readStreamId } from '../../event-sourcing/domain/stream-id.js';
import { latest } from '../../event-sourcing/domain/stream.js';
import { StreamSubscriptions } from '../../event-sourcing/subscriptions/stream-subscriptions.js';
import {
  firstOfAny,
  SubscriptionIterator,
  type Next,
} from '../../event-sourcing/subscriptions/subscription-iterator.js';
import { Refusal, refuse, refuseOutside } from '../../refusal.js';
import type { GameDecider, GameState } from '../domain/game-decider.js';
import { isGame, noSuchGame, rematchIdOf, type Game } from '../domain/game.js';
import { GameKinds } from '../game-kinds.js';

/** Subscriptions to one game. They complete when it is over. */
@Injectable()
export class GameSubscriptions {
  constructor(
    private readonly streams: StreamSubscriptions,
    private readonly kinds: GameKinds,
  ) {}

  /** The game after each event that follows a version. */
  events(gameId: string, afterVersion: number): Promise<SubscriptionIterator<Game>> {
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
  changes<State extends GameState, Event extends DomainEvent>(
    gameId: string,
    select: (game: Game<State, Event>) => unknown,
    decider?: GameDecider<State, Event>,
  ): Promise<SubscriptionIterator<Game<State, Event>>> {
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

  /** A game's rematch, once, as soon as there is one. */
  async rematch(typedId: string, decider: GameDecider): Promise<SubscriptionIterator<Game>> {
    // The game itself gives nothing. It is followed so that its erasure ends the wait.
    const previous = await this.follow<Game>(
      typedId,
      (game) => (game.decider === decider ? null : noSuchGame(decider.kind)),
      () => 'wait',
    );
    const rematch = this.streams.follow(rematchIdOf(readStreamId(typedId) ?? ''), {
      mayComeLater: true,
      unlessOpenedWith: this.kinds.otherOpenings,
      notFound: () => refuse('GAME_NOT_FOUND', 'Its rematch has been erased. Start a new game.'),
      check: () => null,
      next: (history: readonly Game[]) => ({ value: latest(history) }),
    });
    await previous.after(() => rematch);
    return firstOfAny([previous, await rematch]);
  }

  private follow<T>(
    typedId: string,
    check: (game: Game) => Refusal | null,
    next: (history: readonly Game[]) => Next<T>,
  ): Promise<SubscriptionIterator<T>> {
    const gameId = readStreamId(typedId);
    if (gameId === null) throw noSuchGame();
    return this.streams.follow(gameId, {
      unlessOpenedWith: this.kinds.otherOpenings,
      notFound: noSuchGame,
      check: (stream) => (isGame(stream) ? check(stream) : noSuchGame()),
      next,
    });
  }
}

function waitOrEnd(history: readonly Game[]): 'wait' | 'end' {
  return latest(history).state.over ? 'end' : 'wait';
}
