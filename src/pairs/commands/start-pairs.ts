import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Sender } from '../../event-sourcing/sender.js';
import { GameCreator } from '../../games/commands/game-creator.js';
import type { StartPairsInput } from '../../schema.generated.js';
import { pairsDecider, type PairsGame } from '../domain/decider.js';

export class StartPairs extends Command<{ game: PairsGame; token: string }> {
  constructor(
    readonly input: StartPairsInput,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(StartPairs)
export class StartPairsHandler implements ICommandHandler<StartPairs> {
  constructor(private readonly creator: GameCreator) {}

  async execute({ input, sender }: StartPairs): Promise<{ game: PairsGame; token: string }> {
    const { game, tokenFor } = await this.creator.create(pairsDecider, sender, {
      type: 'StartPairs',
      options: input,
    });
    return { game, token: tokenFor('host') };
  }
}
