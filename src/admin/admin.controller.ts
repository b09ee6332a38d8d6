import { randomBytes } from 'node:crypto';
import { Body, Controller, Headers, Logger, NotFoundException, Post } from '@nestjs/common';
import { sha256 } from '../event-sourcing/domain/sha256.js';
import { Doorbell } from '../event-sourcing/commit-notifier.js';
import { Upkeep, type Steps } from './admin.service.js';

export interface StepCall {
  readonly step: keyof Steps;
  readonly args: readonly unknown[];
}

/**
 * No other process can open a data folder that this server holds, so `cowbell audit`, `rebuild`, `backup` and `erase`
 * ask it to do their steps. The key is in that folder. On Postgres it is never given out.
 */
@Controller()
export class UpkeepRoute {
  readonly key: string = randomBytes(32).toString('hex');

  constructor(
    private readonly upkeep: Upkeep,
    private readonly doorbell: Doorbell,
  ) {}

  @Post('upkeep')
  async take(
    @Headers('authorization') authorization: string | undefined,
    @Body() call: StepCall,
  ): Promise<unknown> {
    // Hashed, so that the time that the comparison takes says nothing about the key.
    if (sha256(authorization ?? '') !== sha256(`Bearer ${this.key}`)) throw new NotFoundException();
    const result: unknown = await Reflect.apply(
      this.upkeep[call.step].bind(this.upkeep),
      undefined,
      call.args,
    );
    if (call.step === 'erase' && result === true) {
      Logger.log({ msg: 'A game has been erased.', gameId: call.args[0] });
      // Nothing listens for NOTIFY on the embedded database.
      this.doorbell.ring(null);
    }
    return result;
  }
}
