import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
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
    readonly playerId: string | null,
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

  async execute({ input, playerId }: JoinMatch): Promise<Joined> {
    const { name, entropy } = input;
    const { game, stateAfter, tokenFor } = await this.joiner.join(this.served.decider, input, playerId, {
      type: 'JoinMatch',
      name,
      entropy,
    });
    const seat = stateAfter.playerNames.length;
    return { game, seat, token: tokenFor(seat) };
  }
}
