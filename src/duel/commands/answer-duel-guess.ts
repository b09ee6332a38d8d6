import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { MoveRunner } from '../../games/commands/move-runner.js';
import type { AnswerDuelGuessInput } from '../../schema.generated.js';
import { duelDecider } from '../domain/decider.js';
import { replyTo, type DuelReply } from './reply.js';

export class AnswerDuelGuess extends Command<DuelReply> {
  constructor(
    readonly input: AnswerDuelGuessInput,
    readonly playerId: string | null,
  ) {
    super();
  }
}

@CommandHandler(AnswerDuelGuess)
export class AnswerDuelGuessHandler implements ICommandHandler<AnswerDuelGuess> {
  constructor(private readonly runner: MoveRunner) {}

  async execute({ input, playerId }: AnswerDuelGuess): Promise<DuelReply> {
    const { hint } = input;
    return replyTo(await this.runner.play(duelDecider, input, playerId, { type: 'AnswerDuelGuess', hint }));
  }
}
