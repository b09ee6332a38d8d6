import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { latest } from '../../event-sourcing/domain/stream.js';
import { ReceiptSigner } from '../../receipts/receipt-signer.js';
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
  constructor(
    private readonly games: GameRepository,
    private readonly signer: ReceiptSigner,
  ) {}

  async execute({ args }: GetTranscript): Promise<Transcript | null> {
    const events = await this.games.events(args.gameId);
    return events && transcriptOf(events, args.signed ? await this.signer.sign(latest(events)) : undefined);
  }
}
