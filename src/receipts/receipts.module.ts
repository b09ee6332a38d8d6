import { Module, type DynamicModule } from '@nestjs/common';
import { Database } from '../database/database.js';
import { JwksController } from './jwks.controller.js';
import { readKeyFile } from './key-file.js';
import { ReceiptSigner } from './receipt-signer.js';
import type { SigningSettings } from './signing-settings.js';

/** The site's key: it signs receipts for any stream, and its public half is served to anyone. */
@Module({ controllers: [JwksController] })
export class ReceiptsModule {
  static forRoot({ signingKeyFile, retiredKeys = [] }: SigningSettings): DynamicModule {
    // Read here, since Nest would log a provider's error before it could be explained.
    const fromFile = signingKeyFile === undefined ? null : readKeyFile(signingKeyFile);
    const useFactory = (database: Database): ReceiptSigner =>
      new ReceiptSigner(database, fromFile, retiredKeys);
    const providers = [{ provide: ReceiptSigner, inject: [Database], useFactory }];
    return { module: ReceiptsModule, global: true, providers, exports: [ReceiptSigner] };
  }
}
