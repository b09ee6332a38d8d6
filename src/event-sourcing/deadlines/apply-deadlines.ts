import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CommandRunner } from '../command-runner.js';

/** Gives whether any was due. Another node may have come first. */
export class ApplyDeadlines extends Command<boolean> {
  constructor(readonly streamId: string) {
    super();
  }
}

@CommandHandler(ApplyDeadlines)
export class ApplyDeadlinesHandler implements ICommandHandler<ApplyDeadlines> {
  constructor(private readonly runner: CommandRunner) {}

  execute({ streamId }: ApplyDeadlines): Promise<boolean> {
    // The runner applies the deadlines that have passed before any work.
    return this.runner.run(streamId, {}, ({ stream, entries }) => {
      if (!stream) throw new Error('It has no log. `cowbell rebuild` removes its rows.');
      return entries.length > 0;
    });
  }
}
