import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { contestDecider, type ContestGame } from '../domain/decider.js';
import { firstOf } from '../../games/domain/game-decider.js';
import type { TurnInput } from '../../schema.generated.js';
import { Referee } from '../../games/game-command-runner.js';

export class StartTurn extends Command<{ game: ContestGame; seat: number }> {
  constructor(readonly input: TurnInput) {
    super();
  }
}

@CommandHandler(StartTurn)
export class StartTurnHandler implements ICommandHandler<StartTurn> {
  constructor(private readonly referee: Referee) {}

  async execute({ input }: StartTurn): Promise<{ game: ContestGame; seat: number }> {
    const { seat = null } = input;
    const { game, events } = await this.referee.play(contestDecider, input, { type: 'StartTurn', seat });
    return { game, seat: firstOf(events, 'TurnStarted').data.seat };
  }
}
