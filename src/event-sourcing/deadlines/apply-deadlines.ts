import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Referee } from '../../games/game-command-runner.js';

export class ApplyDeadlines extends Command<void> {
  constructor(readonly gameId: string) {
    super();
  }
}

@CommandHandler(ApplyDeadlines)
export class ApplyDeadlinesHandler implements ICommandHandler<ApplyDeadlines> {
  constructor(private readonly referee: Referee) {}

  execute({ gameId }: ApplyDeadlines): Promise<void> {
    return this.referee.applyDeadlines(gameId);
  }
}
