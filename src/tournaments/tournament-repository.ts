import { Injectable } from '@nestjs/common';
import { readStreamId } from '../event-sourcing/domain/stream-id.js';
import { isOfType } from '../event-sourcing/domain/stream.js';
import { EventStore } from '../event-sourcing/event-store.js';
import { tournamentDecider } from './domain/decider.js';
import { outlineOf } from './domain/outline.js';
import { standingsOf, type Standing } from './domain/standings.js';
import { unscoredRound, type TournamentStream } from './domain/state.js';
import { RoundGamesProjection } from './projections/round-games.projection.js';
import { tournamentView, type TournamentView } from './views.js';

/** A tournament's standings, and the `Revision.gameEvents` that they include. */
export interface LiveStandings {
  readonly standings: readonly Standing[];
  readonly gameEvents: number;
}

/** Reads tournaments: all that is settled from their logs, and an unscored round from its games. */
@Injectable()
export class TournamentRepository {
  constructor(
    private readonly store: EventStore,
    private readonly games: RoundGamesProjection,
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
      async () => (await this.standings(tournament)).standings,
      () => this.hasScoringFailed(tournament.streamId),
    );
  }

  async hasScoringFailed(id: string): Promise<boolean> {
    return (await this.games.revisions(new Map([[id, undefined]]))).some(
      ({ scoringFailed }) => scoringFailed,
    );
  }

  async standings({ streamId, state }: TournamentStream): Promise<LiveStandings> {
    const round = unscoredRound(state);
    const live = round ? await this.games.ofRound(streamId, round.number) : [];
    return {
      standings: standingsOf(state, live),
      gameEvents: live.reduce((sum, { version }) => sum + version, 0),
    };
  }
}
