import { Module, type DynamicModule } from '@nestjs/common';
import { JwksController } from './jwks.controller.js';
import { ReceiptSigner } from './receipt-signer.js';
import { SigningSettings } from './signing-settings.js';

/** The site's key: it signs receipts for any stream, and its public half is served to anyone. */
@Module({ controllers: [JwksController], providers: [ReceiptSigner], exports: [ReceiptSigner] })
export class ReceiptsModule {
  static forRoot(settings: SigningSettings): DynamicModule {
    const providers = [{ provide: SigningSettings, useValue: settings }];
    return { module: ReceiptsModule, global: true, providers };
  }
}
