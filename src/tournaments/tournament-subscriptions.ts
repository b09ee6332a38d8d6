import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { CoalescingTask } from '../event-sourcing/coalescing-task.js';
import { CommitNotifier } from '../event-sourcing/commit-notifier.js';
import { readStreamId } from '../event-sourcing/domain/stream-id.js';
import { CorruptLog } from '../event-sourcing/stream-types.js';
import {
  IteratorGroup,
  type SubscriptionIterator,
} from '../event-sourcing/subscriptions/subscription-iterator.js';
import { isUnavailable, Refusal } from '../refusal.js';
import { outlineOf } from './domain/outline.js';
import { noSuchTournament } from './domain/refusals.js';
import { unscoredRound } from './domain/state.js';
import { RoundGamesProjection, type Revision } from './projections/round-games.projection.js';
import { TournamentRepository } from './tournament-repository.js';
import { tournamentView, type TournamentView } from './views.js';

// Each change goes to a whole class, so changes collect for this long.
const PAUSE_MS = 300;

interface Snapshot extends Revision {
  readonly unscoredRound: number | undefined;
  readonly view: TournamentView;
}

interface Watch {
  /** Shared by its subscribers, so that a selection is executed once for all who sent it. */
  latest?: Snapshot | Error;
  readonly iterators: IteratorGroup;
}

/** Follows tournaments. They change with their games too, so after any commit one query finds those that have. */
@Injectable()
export class TournamentSubscriptions implements OnModuleDestroy {
  private readonly watches = new Map<string, Watch>();
  private readonly refreshing = new CoalescingTask(
    'Reading tournaments for their subscribers',
    () => this.refresh(),
    PAUSE_MS,
  );

  constructor(
    private readonly tournaments: TournamentRepository,
    private readonly games: RoundGamesProjection,
    notifier: CommitNotifier,
  ) {
    notifier.onCommit(() => {
      if (this.watches.size > 0) this.refreshing.request();
    });
  }

  async follow(typedId: string, untilDeleted: boolean): Promise<SubscriptionIterator<TournamentView>> {
    const id = readStreamId(typedId);
    if (id === null) throw noSuchTournament();
    // A new subscriber reads its own first snapshot, as the shared one may be 300 ms old.
    const first = await this.read(id).catch((error: unknown) => {
      if (!isUnavailable(error)) throw error;
      return undefined;
    });
    if (first instanceof Error) throw first;

    const watch: Watch = this.watches.get(id) ?? {
      iterators: new IteratorGroup(() => this.watches.delete(id)),
    };
    this.watches.set(id, watch);
    // An earlier failure does not hold for one that has since been restored.
    if (watch.latest instanceof Error && first) watch.latest = first;
    this.refreshing.request();

    let shown: Snapshot | undefined;
    return watch.iterators.open(() => {
      if (shown?.view.status === 'FINISHED' && !untilDeleted) return 'end';
      const next = shown ? watch.latest : (first ?? watch.latest);
      if (next instanceof Error) return next;
      if (!next || (shown && !isLater(next, shown))) return 'wait';
      shown = next;
      return { value: next.view };
    });
  }

  onModuleDestroy(): Promise<void> {
    return this.refreshing.stop();
  }

  private async refresh(): Promise<void> {
    const rounds = new Map(Array.from(this.watches, ([id, watch]) => [id, snapshotIn(watch)?.unscoredRound]));
    for (const { id, ...revision } of await this.games.revisions(rounds)) {
      const watch = this.watches.get(id);
      const known = watch && snapshotIn(watch);
      if (!watch || (known && isSame(known, revision))) continue;
      watch.latest = await this.read(id).catch((error: unknown) => {
        if (!(error instanceof CorruptLog)) throw error;
        return error;
      });
      void watch.iterators.wake();
    }
  }

  private async read(id: string): Promise<Snapshot | Refusal> {
    const tournament = await this.tournaments.find(id);
    if (!tournament) return noSuchTournament();
    const live = await this.tournaments.standings(tournament);
    const scoringFailed = await this.tournaments.hasScoringFailed(id);
    return {
      scoringFailed,
      version: tournament.version,
      gameEvents: live.gameEvents,
      unscoredRound: unscoredRound(tournament.state)?.number,
      view: tournamentView(
        id,
        outlineOf(tournament.state),
        () => Promise.resolve(live.standings),
        () => Promise.resolve(scoringFailed),
      ),
    };
  }
}

function snapshotIn({ latest }: Watch): Snapshot | undefined {
  return latest instanceof Error ? undefined : latest;
}

function isSame(a: Revision, b: Revision): boolean {
  return a.version === b.version && a.gameEvents === b.gameEvents && a.scoringFailed === b.scoringFailed;
}

function isLater(a: Revision, b: Revision): boolean {
  return (a.version - b.version || a.gameEvents - b.gameEvents || +a.scoringFailed - +b.scoringFailed) > 0;
}
