import { Injectable } from '@nestjs/common';
import { dailyDateOf, resultOf } from '../daily/domain/daily.js';
import { Database } from '../database/database.js';
import { isOfType } from '../event-sourcing/domain/stream.js';
import { EventStore } from '../event-sourcing/event-store.js';
import { hiddenAmong } from '../event-sourcing/hidden-streams.js';
import { StreamTypes } from '../event-sourcing/stream-types.js';
import { HOST_SEAT } from '../games/domain/seating.js';
import { transcriptOf } from '../games/domain/transcript.js';
import { playerDecider } from '../players/domain/decider.js';
import { TournamentRepository } from '../tournaments/tournament-repository.js';
import { roleView } from '../tournaments/views.js';
import type { Entry, OwnSeat, PlayerData } from './domain/player-data.js';

/** The start of a player's data, and the seats whose games make the rest. */
export interface PlayerOutline extends Pick<PlayerData, 'format' | 'player' | 'entries'> {
  readonly seats: readonly OwnSeat[];
}

export type PlayedGames = Pick<PlayerData, 'games' | 'dailies'>;

// An entrant's games have no seats of their own, since an entry can pass to another player.
const SEATS = `
  SELECT game_id AS "gameId", seat FROM (
    SELECT game_id, seat, created_at FROM player_seats WHERE player_id = $1 UNION ALL
    SELECT g.game_id, ${HOST_SEAT}, (SELECT occurred_at FROM events WHERE game_id = g.game_id AND version = 1)
    FROM tournament_members m JOIN tournament_games g ON g.tournament_id = m.game_id AND g.entrant = m.entrant
    WHERE m.player_id = $1
  ) seats ORDER BY created_at, game_id`;
const TOURNAMENTS =
  'SELECT game_id AS id FROM tournament_members WHERE player_id = $1 GROUP BY 1 ORDER BY min(since), 1';

/** Reads a player's data in steps, so that the command can write any amount of it. */
@Injectable()
export class PlayerExport {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly types: StreamTypes,
    private readonly tournaments: TournamentRepository,
  ) {}

  async outline(id: string): Promise<PlayerOutline | null> {
    const log = await this.store.publicLog(id);
    const stream = log && this.types.foldAll(log);
    if (!log || !isOfType(stream, playerDecider)) return null;
    const [createdAt, hidden] = [
      new Date(stream.createdAt).toISOString(),
      await hiddenAmong(this.database, [id]),
    ];
    return {
      format: 'cowbell-player/1',
      player: { id, name: stream.state.name, createdAt, hidden: hidden.length > 0, events: log.events },
      entries: await this.entriesOf(id),
      seats: await this.database.query(SEATS, [id]),
    };
  }

  async games(seats: readonly OwnSeat[]): Promise<PlayedGames> {
    const logs = await this.store.eventsAfter(new Map(seats.map(({ gameId }) => [gameId, 0])));
    const dailies = [...logs.values()].flatMap((log) => {
      const daily = dailyDateOf({ metadata: log.sealed[0]?.metadata ?? {} }) && this.types.foldAll(log);
      return daily ? resultOf(daily) : [];
    });
    const games = seats.flatMap((seat) => {
      const log = logs.get(seat.gameId);
      return log ? { ...seat, transcript: transcriptOf(log.events) } : [];
    });
    return { games, dailies };
  }

  private async entriesOf(playerId: string): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (const { id } of await this.database.query<{ id: string }>(TOURNAMENTS, [playerId])) {
      const tournament = await this.tournaments.find(id);
      const role = tournament && roleView(tournament, playerId);
      if (!tournament || !role) continue;
      const standing =
        (await this.tournaments.standings(tournament)).find(({ entrant }) => entrant === role.entrant) ??
        null;
      entries.push({
        tournamentId: id,
        name: tournament.state.name,
        isOrganiser: role.isOrganiser,
        standing,
      });
    }
    return entries;
  }
}
