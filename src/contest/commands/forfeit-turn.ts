import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { contestDecider, type ContestGame } from '../domain/decider.js';
import { firstOf } from '../../games/domain/game-decider.js';
import type { TurnInput } from '../../schema.generated.js';
import { Referee } from '../../games/game-command-runner.js';

export class ForfeitTurn extends Command<{ game: ContestGame; seat: number }> {
  constructor(readonly input: TurnInput) {
    super();
  }
}

@CommandHandler(ForfeitTurn)
export class ForfeitTurnHandler implements ICommandHandler<ForfeitTurn> {
  constructor(private readonly referee: Referee) {}

  async execute({ input }: ForfeitTurn): Promise<{ game: ContestGame; seat: number }> {
    const { seat = null } = input;
    const { game, events } = await this.referee.play(contestDecider, input, { type: 'ForfeitTurn', seat });
    return { game, seat: firstOf(events, 'TurnEnded').data.seat };
  }
}
