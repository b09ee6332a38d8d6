import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Database } from '../database/database.js';
import type { Log, Part } from '../event-sourcing/domain/log.js';
import { Eraser } from '../event-sourcing/eraser.js';
import { readLogs } from '../event-sourcing/event-log.js';
import { EventStore } from '../event-sourcing/event-store.js';
import { openingOf } from '../event-sourcing/feed/erasures.js';
import { headPosition } from '../event-sourcing/feed/feed-sql.js';
import { Sequencer } from '../event-sourcing/feed/sequencer.js';
import { hiddenAmong } from '../event-sourcing/hidden-streams.js';
import { ReadModels } from '../event-sourcing/projection.js';
import { StreamTypes } from '../event-sourcing/stream-types.js';
import { Subscribers, type SubscriberStatus } from '../event-sourcing/subscribers/subscribers.js';
import type { OwnSeat } from '../exports/domain/player-data.js';
import { GetSeatRows, type SeatRow } from '../exports/get-seat-rows.js';
import { PlayerExport, type PlayedGames, type PlayerOutline } from '../exports/player-export.js';
import { isGameDecider } from '../games/domain/game.js';
import { finishedGamesFrom, type FinishedFilter, type IdPage } from '../games/finished-games.js';
import { GameKinds } from '../games/game-kinds.js';
import { SetHidden } from '../hiding/set-hidden.js';
import type { StoredKey } from '../receipts/signing-key.js';
import { refuse } from '../refusal.js';
import { Auditor, type StreamReport } from './auditor.js';
import type { BackupPart } from './backup-format.js';
import { feedAfter, hasFeed, type Cut, type FeedRowPage } from './feed-backup.js';
import { keysToBackUp } from './key-backup.js';
import { idsFrom, logsFrom, type LogPage } from './pages.js';
import { ProjectionReplayer, type ReplayRequest, type ReplayStep } from './projection-replayer.js';
import { Rebuilder, type Rebuilt } from './rebuilder.js';
import { Restorer, type Restored, type RestoreOptions } from './restorer.js';

/** Small steps in plain JSON, so that another process can ask for them. */
export interface AdminApi {
  streamsFrom(streamId: string): Promise<IdPage>;
  asyncProjections(): Promise<string[]>;
  /** Without a cut it makes one, which a backup passes to its later steps. */
  logsFrom(streamId: string, cut?: Cut): Promise<LogPage>;
  feedAfter(position: number, cut: Cut): Promise<FeedRowPage>;
  signingKeys(): Promise<StoredKey[]>;
  audit(streamIds: readonly string[], receipts: readonly string[]): Promise<StreamReport[]>;
  rebuild(streamIds: readonly string[], force: boolean): Promise<Rebuilt[]>;
  replay(request: ReplayRequest): Promise<ReplayStep>;
  /** False if there is no such stream, and nothing that went with it can be left. */
  erase(streamId: string): Promise<boolean>;
  /** `isHidden` can differ from what was asked: a game is hidden while one of its players is. */
  setHidden(id: string, hidden: boolean): Promise<{ openedWith: string; isHidden: boolean }>;
  finishedGamesFrom(gameId: string, filter: FinishedFilter): Promise<IdPage>;
  logs(streamIds: readonly string[]): Promise<Log[]>;
  /** Erases one batch of finished games, with which nothing else goes. */
  prune(gameIds: readonly string[]): Promise<boolean>;
  seatRows(gameIds: readonly string[]): Promise<SeatRow[]>;
  playerOutline(playerId: string): Promise<PlayerOutline>;
  playedGames(seats: readonly OwnSeat[]): Promise<PlayedGames>;
  subscribers(): Promise<SubscriberStatus[]>;
  /** False if that dead letter is still there. */
  retry(subscriber: string, streamId: string): Promise<boolean>;
}

export type BackupSource = Pick<AdminApi, 'logsFrom' | 'feedAfter' | 'signingKeys'>;

/** What an operator does to stored streams of every type. */
@Injectable()
export class AdminService implements AdminApi {
  constructor(
    private readonly database: Database,
    private readonly models: ReadModels,
    private readonly sequencer: Sequencer,
    private readonly auditor: Auditor,
    private readonly rebuilder: Rebuilder,
    private readonly restorer: Restorer,
    private readonly replayer: ProjectionReplayer,
    private readonly eraser: Eraser,
    private readonly running: Subscribers,
    private readonly store: EventStore,
    private readonly types: StreamTypes,
    private readonly kinds: GameKinds,
    private readonly playerExport: PlayerExport,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  streamsFrom(streamId: string): Promise<IdPage> {
    // Every table is asked, so that rows whose stream has no log are found too.
    return idsFrom(this.database, this.models.tableNames, streamId);
  }

  asyncProjections(): Promise<string[]> {
    return Promise.resolve(this.running.projections.map(({ runner }) => runner.name));
  }

  async logsFrom(streamId: string, cut?: Cut): Promise<LogPage> {
    return logsFrom(this.database, streamId, cut ?? (await this.cut()));
  }

  feedAfter(position: number, cut: Cut): Promise<FeedRowPage> {
    return feedAfter(this.database, position, cut);
  }

  signingKeys(): Promise<StoredKey[]> {
    return keysToBackUp(this.database);
  }

  audit(streamIds: readonly string[], receipts: readonly string[]): Promise<StreamReport[]> {
    return this.auditor.audit(streamIds, receipts);
  }

  rebuild(streamIds: readonly string[], force: boolean): Promise<Rebuilt[]> {
    return this.rebuilder.rebuild(streamIds, force);
  }

  replay(request: ReplayRequest): Promise<ReplayStep> {
    return this.replayer.step(request);
  }

  async erase(streamId: string): Promise<boolean> {
    await this.refuseToErasePart(streamId);
    // An earlier run may have been stopped before it erased what goes with a stream that is no game.
    if (!(await this.eraser.erase([streamId])) && !(await this.wasErasedWithOthers(streamId))) return false;
    const [failure] = await this.running.finishOffline(streamId);
    if (failure) throw new Error(`${streamId} is erased, but not yet all that goes with it: ${failure}`);
    return true;
  }

  async setHidden(id: string, hidden: boolean): Promise<{ openedWith: string; isHidden: boolean }> {
    const { openedWith } = await this.commands.execute(new SetHidden({ id, hidden }));
    return { openedWith, isHidden: (await hiddenAmong(this.database, [id])).length > 0 };
  }

  finishedGamesFrom(gameId: string, filter: FinishedFilter): Promise<IdPage> {
    return finishedGamesFrom(this.database, gameId, this.kinds.openingEvents, filter);
  }

  async logs(streamIds: readonly string[]): Promise<Log[]> {
    return [...(await readLogs(this.database, streamIds)).values()];
  }

  prune(gameIds: readonly string[]): Promise<boolean> {
    return this.eraser.erase(gameIds);
  }

  seatRows(gameIds: readonly string[]): Promise<SeatRow[]> {
    return this.queries.execute(new GetSeatRows(gameIds));
  }

  async playerOutline(playerId: string): Promise<PlayerOutline> {
    const outline = await this.playerExport.outline(playerId);
    if (outline) return outline;
    throw refuse(
      'INVALID_ARGUMENT',
      `There is no player ${playerId}. Check the id, and that this is the right database.`,
    );
  }

  playedGames(seats: readonly OwnSeat[]): Promise<PlayedGames> {
    return this.playerExport.games(seats);
  }

  subscribers(): Promise<SubscriberStatus[]> {
    return this.running.statuses();
  }

  retry(subscriber: string, streamId: string): Promise<boolean> {
    return this.running.retry(subscriber, streamId);
  }

  // These are not in `AdminApi`: they hold a connection for long, which a server on the embedded database cannot spare.

  /** Gives the logs as they all stood at one instant. */
  async snapshot(work: (source: BackupSource) => Promise<void>): Promise<void> {
    const cut = await this.cut();
    return this.database.longTransaction('REPEATABLE READ, READ ONLY', (connection) =>
      work({
        logsFrom: (streamId) => logsFrom(connection, streamId, cut),
        feedAfter: (...args) => feedAfter(connection, ...args),
        signingKeys: () => keysToBackUp(connection),
      }),
    );
  }

  async restore(
    parts: AsyncIterable<BackupPart>,
    options: RestoreOptions = {},
  ): Promise<Restored & { readonly failures: string[] }> {
    await this.sequencer.catchUp();
    const settledAt = options.includeErased ? await this.running.settle() : 0;
    const restored = await this.restorer.restore(parts, options, settledAt);
    return { ...restored, failures: await this.running.finishOffline() };
  }

  private async wasErasedWithOthers(streamId: string): Promise<boolean> {
    const type = await openingOf(this.database, streamId);
    const decider = this.types.deciders.find(({ opensWith }) => opensWith === type);
    return decider !== undefined && !isGameDecider(decider);
  }

  /** One that fails its audit may go, as nothing can rest on it. */
  private async refuseToErasePart(streamId: string): Promise<void> {
    const log = await this.store.publicLog(streamId);
    const { partOf }: Part = log?.sealed[0]?.metadata ?? {};
    const whole = partOf === undefined ? undefined : (await this.store.publicLog(partOf))?.events[0];
    if (!log || !whole || !this.auditor.auditLog(log.events).valid) return;
    const noun = this.types.kindOf(whole.type).toLowerCase();
    throw refuse(
      'INVALID_ARGUMENT',
      `${streamId} is part of ${noun} ${whole.gameId}, whose results rest on it. Erase the ${noun}, and its games go too.`,
    );
  }

  private async cut(): Promise<Cut | undefined> {
    if (!(await hasFeed(this.database))) return undefined;
    try {
      return { position: (await this.sequencer.catchUp()).position, isSequenced: true };
    } catch {
      // A backup must need no write: it may be of a standby or a full disk, or by a role that can only read.
      return { position: await headPosition(this.database), isSequenced: false };
    }
  }
}
