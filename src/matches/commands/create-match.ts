import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Sender } from '../../event-sourcing/sender.js';
import { GameCreator } from '../../games/commands/game-creator.js';
import type { CreateMatchInput } from '../../schema.generated.js';
import type { MatchGame } from '../domain/state.js';
import { ServedGames } from '../served-games.js';

export interface Created {
  readonly game: MatchGame;
  readonly token: string;
  readonly inviteCode: string;
}

export class CreateMatch extends Command<Created> {
  constructor(
    readonly input: CreateMatchInput,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(CreateMatch)
export class CreateMatchHandler implements ICommandHandler<CreateMatch> {
  constructor(
    private readonly creator: GameCreator,
    private readonly served: ServedGames,
  ) {}

  async execute({ input, sender }: CreateMatch): Promise<Created> {
    const { game, tokenFor } = await this.creator.create(this.served.decider, sender, {
      type: 'CreateMatch',
      options: input,
    });
    return { game, token: tokenFor('host'), inviteCode: tokenFor('invite') };
  }
}
