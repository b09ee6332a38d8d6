import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { duelDecider } from '../domain/decider.js';
import type { SubmitDuelGuessInput } from '../../schema.generated.js';
import { Referee } from '../../games/game-command-runner.js';
import { replyTo, type DuelReply } from './reply.js';

export class SubmitDuelGuess extends Command<DuelReply> {
  constructor(readonly input: SubmitDuelGuessInput) {
    super();
  }
}

@CommandHandler(SubmitDuelGuess)
export class SubmitDuelGuessHandler implements ICommandHandler<SubmitDuelGuess> {
  constructor(private readonly referee: Referee) {}

  async execute({ input }: SubmitDuelGuess): Promise<DuelReply> {
    const { guess } = input;
    return replyTo(await this.referee.play(duelDecider, input, { type: 'SubmitDuelGuess', guess }));
  }
}
