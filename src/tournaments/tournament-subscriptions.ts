import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { CommitNotifier } from '../event-sourcing/commit-notifier.js';
import { readStreamId } from '../event-sourcing/domain/stream-id.js';
import { CorruptLog } from '../event-sourcing/stream-types.js';
import { LiveQuery } from '../event-sourcing/subscriptions/live-query.js';
import type { SubscriptionIterator } from '../event-sourcing/subscriptions/subscription-iterator.js';
import { outlineOf } from './domain/outline.js';
import { noSuchTournament } from './domain/refusals.js';
import { TournamentRepository } from './tournament-repository.js';
import { tournamentView, type TournamentView } from './views.js';

// Each change goes to a whole class, so changes collect for this long.
const PAUSE_MS = 300;
// A tournament changes with its log, with the games of its last round, and when its scoring is parked.
const REVISIONS = `
  SELECT concat_ws(' ',
    (SELECT hash FROM events WHERE game_id = id ORDER BY version DESC LIMIT 1),
    (SELECT sum(version) FROM tournament_games
     WHERE tournament_id = id AND round = (SELECT max(round) FROM tournament_games WHERE tournament_id = id)),
    EXISTS (SELECT FROM dead_letters WHERE game_id = id AND subscriber = 'round-scoring')
  ) AS revision
  FROM unnest($1::uuid[]) WITH ORDINALITY AS watched (id, n) ORDER BY n`;

@Injectable()
export class TournamentSubscriptions extends LiveQuery<string, TournamentView> {
  constructor(
    private readonly tournaments: TournamentRepository,
    private readonly database: Database,
    notifier: CommitNotifier,
  ) {
    super('tournaments', PAUSE_MS);
    notifier.onCommit(() => this.check());
  }

  changes(typedId: string, untilDeleted: boolean): SubscriptionIterator<TournamentView> {
    const id = readStreamId(typedId);
    if (id === null) throw noSuchTournament();
    return this.follow(id, ({ status }) => status === 'FINISHED' && !untilDeleted);
  }

  protected revisions(ids: readonly string[]): Promise<{ revision: string }[]> {
    return this.database.query(REVISIONS, [ids]);
  }

  protected async read(id: string): Promise<TournamentView | Error> {
    const tournament = await this.tournaments.find(id).catch((error: unknown) => {
      if (!(error instanceof CorruptLog)) throw error;
      return error;
    });
    if (!tournament || tournament instanceof Error) return tournament ?? noSuchTournament();
    const [standings, scoringFailed] = [
      await this.tournaments.standings(tournament),
      await this.tournaments.hasScoringFailed(id),
    ];
    return tournamentView(
      id,
      outlineOf(tournament.state),
      () => Promise.resolve(standings),
      () => Promise.resolve(scoringFailed),
    );
  }
}
