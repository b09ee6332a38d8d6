import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CommandRunner } from '../../event-sourcing/command-runner.js';
import type { Sender } from '../../event-sourcing/sender.js';
import { playerDecider, type PlayerStream } from '../domain/decider.js';

export class RenamePlayer extends Command<PlayerStream> {
  constructor(
    readonly sender: Sender<string>,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(RenamePlayer)
export class RenamePlayerHandler implements ICommandHandler<RenamePlayer> {
  constructor(private readonly runner: CommandRunner) {}

  async execute({ sender: { playerId, correlation }, name }: RenamePlayer): Promise<PlayerStream> {
    return (await this.runner.execute(playerDecider, playerId, { type: 'RenamePlayer', name }, correlation))
      .stream;
  }
}
