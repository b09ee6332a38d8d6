import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { QueryTranscriptArgs } from '../../schema.generated.js';
import { transcriptOf, type Transcript } from '../domain/transcript.js';
import { GameRepository } from '../game-repository.js';

export class GetTranscript extends Query<Transcript | null> {
  constructor(readonly args: QueryTranscriptArgs) {
    super();
  }
}

@QueryHandler(GetTranscript)
export class GetTranscriptHandler implements IQueryHandler<GetTranscript> {
  constructor(private readonly games: GameRepository) {}

  async execute({ args }: GetTranscript): Promise<Transcript | null> {
    const events = await this.games.events(args.gameId);
    return events && transcriptOf(events);
  }
}
