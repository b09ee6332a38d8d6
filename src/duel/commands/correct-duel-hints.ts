import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { MoveRunner } from '../../games/commands/move-runner.js';
import type { CorrectDuelHintsInput } from '../../schema.generated.js';
import { duelDecider } from '../domain/decider.js';
import { replyTo, type DuelReply } from './reply.js';

export class CorrectDuelHints extends Command<DuelReply> {
  constructor(
    readonly input: CorrectDuelHintsInput,
    readonly playerId: string | null,
  ) {
    super();
  }
}

@CommandHandler(CorrectDuelHints)
export class CorrectDuelHintsHandler implements ICommandHandler<CorrectDuelHints> {
  constructor(private readonly runner: MoveRunner) {}

  async execute({ input, playerId }: CorrectDuelHints): Promise<DuelReply> {
    const { corrections } = input;
    return replyTo(
      await this.runner.play(duelDecider, input, playerId, { type: 'CorrectDuelHints', corrections }),
    );
  }
}
