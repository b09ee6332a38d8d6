import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Sender } from '../../event-sourcing/sender.js';
import { MoveRunner } from '../../games/commands/move-runner.js';
import type { ResignDuelInput } from '../../schema.generated.js';
import { duelDecider } from '../domain/decider.js';
import { replyTo, type DuelReply } from './reply.js';

export class ResignDuel extends Command<DuelReply> {
  constructor(
    readonly input: ResignDuelInput,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(ResignDuel)
export class ResignDuelHandler implements ICommandHandler<ResignDuel> {
  constructor(private readonly runner: MoveRunner) {}

  async execute({ input, sender }: ResignDuel): Promise<DuelReply> {
    return replyTo(await this.runner.play(duelDecider, input, sender, { type: 'ResignDuel' }));
  }
}
