import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { latest } from '../../event-sourcing/domain/stream.js';
import { EventStore } from '../../event-sourcing/event-store.js';
import { transcriptOf, type Transcript } from '../../games/domain/transcript.js';
import { bytesInBackup } from '../../matches/domain/limits.js';
import { ReceiptSigner } from '../../receipts/receipt-signer.js';
import { refuse } from '../../refusal.js';
import { MOST_ENTRANTS } from '../domain/entrants.js';
import {
  LARGEST_TOURNAMENT_BYTES,
  TOURNAMENT_FORMAT,
  type TournamentTranscript,
} from '../domain/transcript.js';
import { TournamentRepository } from '../tournament-repository.js';

// Each can have megabytes.
const MATCHES_PER_READ = 10;

export class GetTournamentTranscript extends Query<TournamentTranscript | null> {
  constructor(readonly tournamentId: string) {
    super();
  }
}

@QueryHandler(GetTournamentTranscript)
export class GetTournamentTranscriptHandler implements IQueryHandler<GetTournamentTranscript> {
  constructor(
    private readonly tournaments: TournamentRepository,
    private readonly store: EventStore,
    private readonly signer: ReceiptSigner,
  ) {}

  async execute({ tournamentId }: GetTournamentTranscript): Promise<TournamentTranscript | null> {
    const tournament = await this.tournaments.find(tournamentId);
    if (!tournament) return null;
    const games: Transcript[] = [];
    const { game, rounds } = tournament.state;
    const waiting = rounds.flatMap(({ results }) => results.map(({ gameId }) => [gameId, 0] as const));
    // A few at a time, so that other requests have their turns.
    for (let bytes = 0; waiting.length > 0;) {
      const logs = await this.store.eventsAfter(
        new Map(waiting.splice(0, game ? MATCHES_PER_READ : MOST_ENTRANTS)),
      );
      const read = Array.from(logs.values(), ({ events }) => transcriptOf(events));
      games.push(...read);
      if (game && (bytes += bytesInBackup(read)) > LARGEST_TOURNAMENT_BYTES * 0.9)
        throw refuse(
          'LIMIT_EXCEEDED',
          "This tournament's matches are too large for one transcript. Export them one by one.",
        );
    }
    // Last, as a tournament is erased before its games. Since it was found, another round may have been scored.
    const events = (await this.store.publicLog(tournament.streamId))?.events.slice(0, tournament.version);
    return events
      ? { format: TOURNAMENT_FORMAT, events, receipt: await this.signer.sign(latest(events)), games }
      : null;
  }
}
