import {
  Body,
  ConflictException,
  Controller,
  Headers,
  Logger,
  NotFoundException,
  Post,
} from '@nestjs/common';
import { Operator } from '../api/operator.js';
import { Refusal } from '../refusal.js';
import { AdminService, type AdminApi } from './admin.service.js';

export interface AdminCall {
  readonly step: keyof AdminApi;
  readonly args: readonly unknown[];
}

/**
 * No other process can open a data folder that this server holds, so commands such as `cowbell audit` and `backup`
 * ask it to do their steps. The key is in that folder.
 */
@Controller()
export class AdminController {
  constructor(
    private readonly admin: AdminService,
    private readonly operator: Operator,
  ) {}

  @Post('upkeep')
  async runStep(
    @Headers('authorization') authorization: string | undefined,
    @Body() call: AdminCall,
  ): Promise<unknown> {
    if (!this.operator.holdsFolder(authorization ?? null)) throw new NotFoundException();
    const result: unknown = await (
      Reflect.apply(this.admin[call.step].bind(this.admin), undefined, call.args) as Promise<unknown>
    ).catch(explainRefusal);
    if (call.step === 'erase' && result === true)
      Logger.log({ msg: 'A game has been erased.', gameId: call.args[0] });
    return result;
  }
}

/** The command prints the message of a 409. */
function explainRefusal(error: unknown): never {
  const isRefused = error instanceof Refusal && error.code === 'INVALID_ARGUMENT';
  throw isRefused ? new ConflictException(error.message) : error;
}
