import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { ReceiptSigner } from '../receipts/receipt-signer.js';
import type { Game } from '../schema.generated.js';

/** Every type of game inherits this. It is no part of a view, so that only a request that asks for it pays for it. */
@Resolver('Game')
export class ReceiptResolver {
  constructor(private readonly signer: ReceiptSigner) {}

  @ResolveField()
  receipt(@Parent() { gameId, version, headHash }: Game): Promise<string> {
    return this.signer.sign({ gameId, version, hash: headHash });
  }
}
