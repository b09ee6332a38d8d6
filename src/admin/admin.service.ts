import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import type { Part } from '../event-sourcing/domain/log.js';
import { Eraser } from '../event-sourcing/eraser.js';
import { EventStore } from '../event-sourcing/event-store.js';
import { Sequencer } from '../event-sourcing/feed/sequencer.js';
import { ReadModels } from '../event-sourcing/projection.js';
import { StreamTypes } from '../event-sourcing/stream-types.js';
import { Subscribers } from '../event-sourcing/subscribers/subscribers.js';
import { GameKinds } from '../games/game-kinds.js';
import type { StoredKey } from '../receipts/signing-key.js';
import { refuse } from '../refusal.js';
import { Auditor, type StreamReport } from './auditor.js';
import type { BackupPart } from './backup-format.js';
import { feedAfter, hasFeed, headPosition, type Cut, type FeedRowPage } from './feed-backup.js';
import { keysToBackUp } from './key-backup.js';
import { idsFrom, logsFrom, type IdPage, type LogPage } from './pages.js';
import { ProjectionReplayer, type ReplayRequest, type ReplayStep } from './projection-replayer.js';
import { Rebuilder, type Rebuilt } from './rebuilder.js';
import { Restorer, type Restored } from './restorer.js';

/**
 * Small steps in plain JSON, so that another process can ask for them. That process may be of another release, so the
 * names stay as they are, and say "game" for a stream of any type.
 */
export interface AdminApi {
  /** A release that has async projections also names them. */
  gamesFrom(streamId: string): Promise<IdPage & { readonly asyncProjections?: readonly string[] }>;
  /** Without a cut it makes one, which a backup passes to its later steps. */
  logsFrom(streamId: string, cut?: Cut): Promise<LogPage>;
  feedAfter(position: number, cut: Cut): Promise<FeedRowPage>;
  signingKeys(): Promise<StoredKey[]>;
  audit(streamIds: readonly string[], receipts: readonly string[]): Promise<StreamReport[]>;
  rebuild(streamIds: readonly string[], force: boolean): Promise<Rebuilt[]>;
  replay(request: ReplayRequest): Promise<ReplayStep>;
  erase(streamId: string): Promise<boolean>;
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
    private readonly subscribers: Subscribers,
    private readonly store: EventStore,
    private readonly types: StreamTypes,
    private readonly games: GameKinds,
  ) {}

  async gamesFrom(streamId: string): ReturnType<AdminApi['gamesFrom']> {
    // Every table is asked, so that rows whose stream has no log are found too.
    const page = await idsFrom(this.database, this.models.tableNames, streamId);
    return { ...page, asyncProjections: this.subscribers.projections.map(({ runner }) => runner.name) };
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
    const log = await this.store.publicLog(streamId);
    await this.refuseToErasePart(streamId, log?.sealed[0]?.metadata ?? {});
    const found = await this.eraser.erase([streamId]);
    if (!log || this.games.isGameLog(log.events)) return found;
    // Other streams may have to go with one that is no game.
    const [failure] = await this.subscribers.finishOffline(this.subscribers.processManagers);
    if (failure) throw new Error(`${streamId} is erased, but not yet all that goes with it: ${failure}`);
    return found;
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

  async restore(parts: AsyncIterable<BackupPart>): Promise<Restored & { readonly failures: string[] }> {
    await this.sequencer.catchUp();
    const restored = await this.restorer.restore(parts);
    return { ...restored, failures: await this.subscribers.finishOffline(this.subscribers.projections) };
  }

  private async refuseToErasePart(streamId: string, { partOf }: Part): Promise<void> {
    const whole = partOf === undefined ? undefined : (await this.store.publicLog(partOf))?.events[0];
    if (!whole) return;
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
