import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Sender } from '../../event-sourcing/sender.js';
import { MoveRunner } from '../../games/commands/move-runner.js';
import type { AnswerDuelGuessInput } from '../../schema.generated.js';
import { duelDecider } from '../domain/decider.js';
import { replyTo, type DuelReply } from './reply.js';

export class AnswerDuelGuess extends Command<DuelReply> {
  constructor(
    readonly input: AnswerDuelGuessInput,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(AnswerDuelGuess)
export class AnswerDuelGuessHandler implements ICommandHandler<AnswerDuelGuess> {
  constructor(private readonly runner: MoveRunner) {}

  async execute({ input, sender }: AnswerDuelGuess): Promise<DuelReply> {
    const { hint } = input;
    return replyTo(await this.runner.play(duelDecider, input, sender, { type: 'AnswerDuelGuess', hint }));
  }
}
