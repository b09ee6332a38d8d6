import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Eraser } from '../../event-sourcing/eraser.js';

export const MOST_ERASED_AT_ONCE = 100;

/** Passes over those that are gone already. */
export class EraseStreams extends Command<boolean> {
  constructor(readonly streamIds: readonly string[]) {
    super();
  }
}

@CommandHandler(EraseStreams)
export class EraseStreamsHandler implements ICommandHandler<EraseStreams> {
  constructor(private readonly eraser: Eraser) {}

  execute({ streamIds }: EraseStreams): Promise<boolean> {
    return this.eraser.erase(streamIds);
  }
}
