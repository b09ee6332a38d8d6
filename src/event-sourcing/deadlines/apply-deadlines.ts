import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CommandRunner } from '../command-runner.js';

export class ApplyDeadlines extends Command<void> {
  constructor(readonly streamId: string) {
    super();
  }
}

@CommandHandler(ApplyDeadlines)
export class ApplyDeadlinesHandler implements ICommandHandler<ApplyDeadlines> {
  constructor(private readonly runner: CommandRunner) {}

  execute({ streamId }: ApplyDeadlines): Promise<void> {
    // The runner applies the deadlines that have passed before any work.
    return this.runner.run(streamId, () => undefined);
  }
}
