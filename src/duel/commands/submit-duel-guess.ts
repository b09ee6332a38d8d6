import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Sender } from '../../event-sourcing/sender.js';
import { MoveRunner } from '../../games/commands/move-runner.js';
import type { SubmitDuelGuessInput } from '../../schema.generated.js';
import { duelDecider } from '../domain/decider.js';
import { replyTo, type DuelReply } from './reply.js';

export class SubmitDuelGuess extends Command<DuelReply> {
  constructor(
    readonly input: SubmitDuelGuessInput,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(SubmitDuelGuess)
export class SubmitDuelGuessHandler implements ICommandHandler<SubmitDuelGuess> {
  constructor(private readonly runner: MoveRunner) {}

  async execute({ input, sender }: SubmitDuelGuess): Promise<DuelReply> {
    const { guess } = input;
    return replyTo(await this.runner.play(duelDecider, input, sender, { type: 'SubmitDuelGuess', guess }));
  }
}
