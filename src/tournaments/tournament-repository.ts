import { Injectable } from '@nestjs/common';
import type { Repository } from 'typeorm';
import { Database } from '../database/database.js';
import { InjectRepository } from '../database/repositories.js';
import { readStreamId } from '../event-sourcing/domain/stream-id.js';
import { isOfType } from '../event-sourcing/domain/stream.js';
import { EventStore } from '../event-sourcing/event-store.js';
import { deadLettersAmong } from '../event-sourcing/subscribers/dead-letters.js';
import { tournamentDecider } from './domain/decider.js';
import { outlineOf } from './domain/outline.js';
import { standingsOf, type Standing } from './domain/standings.js';
import { unscoredRound, type TournamentStream } from './domain/state.js';
import { RoundGameRow } from './projections/round-games.projection.js';
import { tournamentView, type TournamentView } from './views.js';

/** Reads tournaments: all that is settled from their logs, and an unscored round from its games. */
@Injectable()
export class TournamentRepository {
  constructor(
    private readonly store: EventStore,
    @InjectRepository(RoundGameRow) private readonly games: Repository<RoundGameRow>,
    private readonly database: Database,
  ) {}

  async find(typedId: string): Promise<TournamentStream | null> {
    const id = readStreamId(typedId);
    const stream = id === null ? undefined : await this.store.latest(id);
    return isOfType(stream, tournamentDecider) ? stream : null;
  }

  view(tournament: TournamentStream): TournamentView {
    return tournamentView(
      tournament.streamId,
      outlineOf(tournament.state),
      () => this.standings(tournament),
      () => this.hasScoringFailed(tournament.streamId),
    );
  }

  async hasScoringFailed(id: string): Promise<boolean> {
    return (await deadLettersAmong(this.database, 'round-scoring', [id])).length > 0;
  }

  async standings({ streamId: tournamentId, state }: TournamentStream): Promise<Standing[]> {
    const round = unscoredRound(state)?.number;
    return standingsOf(state, round ? await this.games.findBy({ tournamentId, round }) : []);
  }
}
