import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { firstOf } from '../../event-sourcing/domain/decider.js';
import type { Sender } from '../../event-sourcing/sender.js';
import { MoveRunner } from '../../games/commands/move-runner.js';
import type { TurnInput } from '../../schema.generated.js';
import { contestDecider, type ContestGame } from '../domain/decider.js';

export class ForfeitTurn extends Command<{ game: ContestGame; seat: number }> {
  constructor(
    readonly input: TurnInput,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(ForfeitTurn)
export class ForfeitTurnHandler implements ICommandHandler<ForfeitTurn> {
  constructor(private readonly runner: MoveRunner) {}

  async execute({ input, sender }: ForfeitTurn): Promise<{ game: ContestGame; seat: number }> {
    const { seat = null } = input;
    const { game, events } = await this.runner.play(contestDecider, input, sender, {
      type: 'ForfeitTurn',
      seat,
    });
    return { game, seat: firstOf(events, 'TurnEnded').data.seat };
  }
}
