import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Any, type Repository } from 'typeorm';
import { dailyDateOf } from '../daily/domain/daily.js';
import { Database } from '../database/database.js';
import { InjectRepository } from '../database/repositories.js';
import { EventStore } from '../event-sourcing/event-store.js';
import { erasedAmong } from '../event-sourcing/feed/erasures.js';
import { StreamTypes } from '../event-sourcing/stream-types.js';
import { isGame, type Game } from '../games/domain/game.js';
import { seatingOf } from '../games/domain/seating.js';
import { roundMetadataOf } from '../tournaments/domain/game.js';
import { MemberRow } from '../tournaments/projections/members.projection.js';
import { seatResultsOf, type SeatResult } from './domain/seat-results.js';

/** One seat of a finished game. Times are in ISO 8601. */
export interface SeatRow extends SeatResult {
  readonly gameId: string;
  /** A definition's name, which is in lower case, or else the kind. */
  readonly game: string;
  readonly seat: number;
  readonly playerId: string | null;
  readonly playerName: string;
  readonly startedAt: string;
  readonly finishedAt: string;
  readonly dailyDate: string | null;
  readonly tournamentId: string | null;
}

export class GetSeatRows extends Query<SeatRow[]> {
  constructor(readonly gameIds: readonly string[]) {
    super();
  }
}

@QueryHandler(GetSeatRows)
export class GetSeatRowsHandler implements IQueryHandler<GetSeatRows> {
  constructor(
    private readonly store: EventStore,
    private readonly types: StreamTypes,
    private readonly database: Database,
    @InjectRepository(MemberRow) private readonly members: Repository<MemberRow>,
  ) {}

  /** A log that does not fold fails it, as a spreadsheet must not silently lack a game. */
  async execute({ gameIds }: GetSeatRows): Promise<SeatRow[]> {
    const logs = await this.store.eventsAfter(new Map(gameIds.map((gameId) => [gameId, 0])));
    const games = [...logs.values()].map((log) => this.types.foldAll(log)).filter(isGame);
    const tournamentIds = games.flatMap((game) => roundMetadataOf(game)?.partOf ?? []);
    const members =
      tournamentIds.length > 0 ? await this.members.findBy({ tournamentId: Any(tournamentIds) }) : [];

    const rows = games.flatMap((game) => rowsOf(game, members));
    const deleted = await erasedAmong(
      this.database,
      rows.flatMap(({ playerId }) => playerId ?? []),
    );
    return rows.map((row) =>
      row.playerId && deleted.includes(row.playerId) ? { ...row, playerId: null } : row,
    );
  }
}

function rowsOf(game: Game, members: readonly MemberRow[]): SeatRow[] {
  const { streamId: gameId, decider, state, createdAt, updatedAt } = game;
  const round = roundMetadataOf(game);
  const member = members.find(
    ({ tournamentId, entrant }) => tournamentId === round?.partOf && entrant === round.entrant,
  );
  return seatResultsOf(game).map((result, index) => ({
    gameId,
    game: state.game ?? decider.kind,
    seat: index + 1,
    playerId: member?.playerId ?? seatingOf(game).players?.[index + 1] ?? null,
    playerName: state.playerNames[index] ?? '',
    startedAt: new Date(createdAt).toISOString(),
    finishedAt: new Date(updatedAt).toISOString(),
    dailyDate: dailyDateOf(game),
    tournamentId: round?.partOf ?? null,
    ...result,
  }));
}
