import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { GameListProjection, type Mark } from '../projections/game-list.js';
import type { Game } from '../rules/game.js';
import { Chore } from '../store/chore.js';
import { Doorbell } from '../store/doorbell.js';
import { EventStore } from '../store/event-store.js';
import { Audience, type Feed } from './feed.js';

/** The changes form a list that links forwards. Each reader holds its place, and what all have read is collected. */
interface Link {
  next?: Link & { readonly game: Game };
}

interface Watch {
  mark: Promise<Mark>;
  last: Link;
  readonly audience: Audience;
}

/** Listed games as they are created, joined and ended, read once for all of this node's subscribers. */
@Injectable()
export class LobbyFeed implements OnModuleDestroy {
  private watch: Watch | null = null;
  private readonly refreshing = new Chore('Reading the lobby for its subscribers', () => this.refresh());

  constructor(
    private readonly list: GameListProjection,
    private readonly store: EventStore,
    doorbell: Doorbell,
  ) {
    doorbell.onRing(() => this.refreshing.request());
  }

  changes(): Promise<Feed<Game>> {
    const watch = (this.watch ??= {
      mark: this.list.changesSince(null).then(({ mark }) => mark),
      last: {},
      audience: new Audience(() => (this.watch = null)),
    });
    let place = watch.last;
    return watch.audience
      .open(() => {
        const { next } = place;
        if (!next) return 'wait';
        place = next;
        return { value: next.game };
      })
      .after(() => watch.mark);
  }

  onModuleDestroy(): Promise<void> {
    return this.refreshing.stop();
  }

  private async refresh(): Promise<void> {
    const { watch } = this;
    if (!watch) return;
    const { mark, gameIds } = await this.list.changesSince(await watch.mark);
    for (const game of await this.store.games(gameIds)) {
      watch.last.next = { game };
      watch.last = watch.last.next;
    }
    watch.mark = Promise.resolve(mark);
    if (gameIds.length > 0) watch.audience.wake();
  }
}
