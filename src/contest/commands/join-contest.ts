import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { contestDecider, type ContestGame } from '../domain/decider.js';
import { firstOf } from '../../games/domain/game-decider.js';
import type { JoinContestInput, SeatToken } from '../../schema.generated.js';
import { Referee } from '../../games/game-command-runner.js';

export interface Joined {
  readonly game: ContestGame;
  readonly seat: SeatToken;
}

export class JoinContest extends Command<Joined> {
  constructor(readonly input: JoinContestInput) {
    super();
  }
}

@CommandHandler(JoinContest)
export class JoinContestHandler implements ICommandHandler<JoinContest> {
  constructor(private readonly referee: Referee) {}

  async execute({ input }: JoinContest): Promise<Joined> {
    const { game, events, sitting } = await this.referee.play(contestDecider, input, {
      type: 'JoinContest',
      name: input.name,
    });
    const { seat, name } = firstOf(events, 'PlayerJoined').data;
    return { game, seat: { seat, playerName: name, token: sitting.tokenFor(seat), secret: null } };
  }
}
