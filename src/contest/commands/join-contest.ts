import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { firstOf } from '../../event-sourcing/domain/decider.js';
import type { Sender } from '../../event-sourcing/sender.js';
import { GameJoiner } from '../../games/commands/game-joiner.js';
import type { JoinContestInput, SeatToken } from '../../schema.generated.js';
import { contestDecider, type ContestGame } from '../domain/decider.js';

export interface Joined {
  readonly game: ContestGame;
  readonly seat: SeatToken;
}

export class JoinContest extends Command<Joined> {
  constructor(
    readonly input: JoinContestInput,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(JoinContest)
export class JoinContestHandler implements ICommandHandler<JoinContest> {
  constructor(private readonly joiner: GameJoiner) {}

  async execute({ input, sender }: JoinContest): Promise<Joined> {
    const { game, events, tokenFor } = await this.joiner.join(contestDecider, input, sender, {
      type: 'JoinContest',
      name: input.name,
    });
    const { seat, name } = firstOf(events, 'PlayerJoined').data;
    return { game, seat: { seat, playerName: name, token: tokenFor(seat), secret: null } };
  }
}
