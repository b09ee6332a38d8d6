import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { firstOf } from '../../event-sourcing/domain/decider.js';
import type { Sender } from '../../event-sourcing/sender.js';
import { MoveRunner } from '../../games/commands/move-runner.js';
import type { TurnInput } from '../../schema.generated.js';
import { contestDecider, type ContestGame } from '../domain/decider.js';

export class StartTurn extends Command<{ game: ContestGame; seat: number }> {
  constructor(
    readonly input: TurnInput,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(StartTurn)
export class StartTurnHandler implements ICommandHandler<StartTurn> {
  constructor(private readonly runner: MoveRunner) {}

  async execute({ input, sender }: StartTurn): Promise<{ game: ContestGame; seat: number }> {
    const { seat = null } = input;
    const { game, events } = await this.runner.play(contestDecider, input, sender, {
      type: 'StartTurn',
      seat,
    });
    return { game, seat: firstOf(events, 'TurnStarted').data.seat };
  }
}
