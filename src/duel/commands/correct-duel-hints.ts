import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Sender } from '../../event-sourcing/sender.js';
import { MoveRunner } from '../../games/commands/move-runner.js';
import type { CorrectDuelHintsInput } from '../../schema.generated.js';
import { duelDecider } from '../domain/decider.js';
import { replyTo, type DuelReply } from './reply.js';

export class CorrectDuelHints extends Command<DuelReply> {
  constructor(
    readonly input: CorrectDuelHintsInput,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(CorrectDuelHints)
export class CorrectDuelHintsHandler implements ICommandHandler<CorrectDuelHints> {
  constructor(private readonly runner: MoveRunner) {}

  async execute({ input, sender }: CorrectDuelHints): Promise<DuelReply> {
    const { corrections } = input;
    return replyTo(
      await this.runner.play(duelDecider, input, sender, { type: 'CorrectDuelHints', corrections }),
    );
  }
}
