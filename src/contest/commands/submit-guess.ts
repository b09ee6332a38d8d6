import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { contestDecider, type ContestGame } from '../domain/decider.js';
import { messageFor } from '../domain/message.js';
import { attemptAt, type Attempt } from '../domain/state.js';
import { firstOf } from '../../games/domain/game-decider.js';
import type { SubmitGuessInput } from '../../schema.generated.js';
import { Referee } from '../../games/game-command-runner.js';

export interface Guessed {
  readonly game: ContestGame;
  readonly attempt: Attempt;
  readonly message: string;
}

export class SubmitGuess extends Command<Guessed> {
  constructor(readonly input: SubmitGuessInput) {
    super();
  }
}

@CommandHandler(SubmitGuess)
export class SubmitGuessHandler implements ICommandHandler<SubmitGuess> {
  constructor(private readonly referee: Referee) {}

  async execute({ input }: SubmitGuess): Promise<Guessed> {
    const { seat = null, guess } = input;
    const { game, events, left } = await this.referee.play(contestDecider, input, {
      type: 'SubmitGuess',
      seat,
      guess,
    });
    const attempt = attemptAt(left, firstOf(events, 'GuessSubmitted').data);
    return { game, attempt, message: messageFor(left, attempt) };
  }
}
