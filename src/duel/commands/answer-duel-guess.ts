import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { duelDecider } from '../domain/decider.js';
import type { AnswerDuelGuessInput } from '../../schema.generated.js';
import { Referee } from '../../games/game-command-runner.js';
import { replyTo, type DuelReply } from './reply.js';

export class AnswerDuelGuess extends Command<DuelReply> {
  constructor(readonly input: AnswerDuelGuessInput) {
    super();
  }
}

@CommandHandler(AnswerDuelGuess)
export class AnswerDuelGuessHandler implements ICommandHandler<AnswerDuelGuess> {
  constructor(private readonly referee: Referee) {}

  async execute({ input }: AnswerDuelGuess): Promise<DuelReply> {
    const { hint } = input;
    return replyTo(await this.referee.play(duelDecider, input, { type: 'AnswerDuelGuess', hint }));
  }
}
