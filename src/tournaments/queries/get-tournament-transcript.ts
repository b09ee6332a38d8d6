import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { latest } from '../../event-sourcing/domain/stream.js';
import { EventStore } from '../../event-sourcing/event-store.js';
import { transcriptOf, type Transcript } from '../../games/domain/transcript.js';
import { ReceiptSigner } from '../../receipts/receipt-signer.js';
import { TOURNAMENT_FORMAT, type TournamentTranscript } from '../domain/transcript.js';
import { TournamentRepository } from '../tournament-repository.js';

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
    // A round at a time, so that other requests have their turns.
    for (const { results } of tournament.state.rounds) {
      const logs = await this.store.eventsAfter(new Map(results.map(({ gameId }) => [gameId, 0])));
      games.push(...Array.from(logs.values(), ({ events }) => transcriptOf(events)));
    }
    // Last, as a tournament is erased before its games. Since it was found, another round may have been scored.
    const events = (await this.store.publicLog(tournament.streamId))?.events.slice(0, tournament.version);
    return events
      ? { format: TOURNAMENT_FORMAT, events, receipt: await this.signer.sign(latest(events)), games }
      : null;
  }
}
