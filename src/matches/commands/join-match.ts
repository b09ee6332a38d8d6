import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Sender } from '../../event-sourcing/sender.js';
import { GameJoiner } from '../../games/commands/game-joiner.js';
import type { JoinMatchInput } from '../../schema.generated.js';
import type { MatchGame } from '../domain/state.js';
import { ServedGames } from '../served-games.js';

export interface Joined {
  readonly game: MatchGame;
  readonly seat: number;
  readonly token: string;
}

export class JoinMatch extends Command<Joined> {
  constructor(
    readonly input: JoinMatchInput,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(JoinMatch)
export class JoinMatchHandler implements ICommandHandler<JoinMatch> {
  constructor(
    private readonly joiner: GameJoiner,
    private readonly served: ServedGames,
  ) {}

  async execute({ input, sender }: JoinMatch): Promise<Joined> {
    const { name, entropy } = input;
    const { game, stateAfter, tokenFor } = await this.joiner.join(this.served.decider, input, sender, {
      type: 'JoinMatch',
      name,
      entropy,
    });
    const seat = stateAfter.playerNames.length;
    return { game, seat, token: tokenFor(seat) };
  }
}
