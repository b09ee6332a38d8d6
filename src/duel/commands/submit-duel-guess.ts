import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { MoveRunner } from '../../games/commands/move-runner.js';
import type { SubmitDuelGuessInput } from '../../schema.generated.js';
import { duelDecider } from '../domain/decider.js';
import { replyTo, type DuelReply } from './reply.js';

export class SubmitDuelGuess extends Command<DuelReply> {
  constructor(
    readonly input: SubmitDuelGuessInput,
    readonly playerId: string | null,
  ) {
    super();
  }
}

@CommandHandler(SubmitDuelGuess)
export class SubmitDuelGuessHandler implements ICommandHandler<SubmitDuelGuess> {
  constructor(private readonly runner: MoveRunner) {}

  async execute({ input, playerId }: SubmitDuelGuess): Promise<DuelReply> {
    const { guess } = input;
    return replyTo(await this.runner.play(duelDecider, input, playerId, { type: 'SubmitDuelGuess', guess }));
  }
}
