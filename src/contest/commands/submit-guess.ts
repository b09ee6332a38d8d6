import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { firstOf } from '../../event-sourcing/domain/decider.js';
import type { Sender } from '../../event-sourcing/sender.js';
import { MoveRunner } from '../../games/commands/move-runner.js';
import type { SubmitGuessInput } from '../../schema.generated.js';
import { contestDecider, type ContestGame } from '../domain/decider.js';
import { messageFor } from '../domain/message.js';
import { attemptAt, type Attempt } from '../domain/state.js';

export interface Guessed {
  readonly game: ContestGame;
  readonly attempt: Attempt;
  readonly message: string;
}

export class SubmitGuess extends Command<Guessed> {
  constructor(
    readonly input: SubmitGuessInput,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(SubmitGuess)
export class SubmitGuessHandler implements ICommandHandler<SubmitGuess> {
  constructor(private readonly runner: MoveRunner) {}

  async execute({ input, sender }: SubmitGuess): Promise<Guessed> {
    const { seat = null, guess } = input;
    const command = { type: 'SubmitGuess', seat, guess } as const;
    const { game, events, stateAfter } = await this.runner.play(contestDecider, input, sender, command);
    const attempt = attemptAt(stateAfter, firstOf(events, 'GuessSubmitted').data);
    return { game, attempt, message: messageFor(stateAfter, attempt) };
  }
}
