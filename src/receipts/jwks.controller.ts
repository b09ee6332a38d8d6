import { Controller, Get, Header } from '@nestjs/common';
import type { Jwks } from './domain/public-key.js';
import { ReceiptSigner } from './receipt-signer.js';

@Controller()
export class JwksController {
  constructor(private readonly signer: ReceiptSigner) {}

  /** Never from a cache, which would go on showing a retired key. */
  @Get('.well-known/jwks.json')
  @Header('cache-control', 'no-cache')
  jwks(): Promise<Jwks> {
    return this.signer.jwks();
  }
}
