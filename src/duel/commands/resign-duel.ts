import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { duelDecider } from '../domain/decider.js';
import type { ResignDuelInput } from '../../schema.generated.js';
import { Referee } from '../../games/game-command-runner.js';
import { replyTo, type DuelReply } from './reply.js';

export class ResignDuel extends Command<DuelReply> {
  constructor(readonly input: ResignDuelInput) {
    super();
  }
}

@CommandHandler(ResignDuel)
export class ResignDuelHandler implements ICommandHandler<ResignDuel> {
  constructor(private readonly referee: Referee) {}

  async execute({ input }: ResignDuel): Promise<DuelReply> {
    return replyTo(await this.referee.play(duelDecider, input, { type: 'ResignDuel' }));
  }
}
