import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { transcriptOf, type Transcript } from '../domain/transcript.js';
import type { QueryTranscriptArgs } from '../../schema.generated.js';
import { EventStore } from '../../event-sourcing/event-store.js';

export class GetTranscript extends Query<Transcript | null> {
  constructor(readonly args: QueryTranscriptArgs) {
    super();
  }
}

@QueryHandler(GetTranscript)
export class GetTranscriptHandler implements IQueryHandler<GetTranscript> {
  constructor(private readonly store: EventStore) {}

  async execute({ args }: GetTranscript): Promise<Transcript | null> {
    const events = await this.store.events(args.gameId);
    return events && transcriptOf(events);
  }
}
