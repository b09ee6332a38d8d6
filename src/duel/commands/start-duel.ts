import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Sender } from '../../event-sourcing/sender.js';
import { GameCreator } from '../../games/commands/game-creator.js';
import type { StartDuelInput } from '../../schema.generated.js';
import { duelDecider, type DuelGame } from '../domain/decider.js';

export class StartDuel extends Command<{ game: DuelGame; token: string }> {
  constructor(
    readonly input: StartDuelInput,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(StartDuel)
export class StartDuelHandler implements ICommandHandler<StartDuel> {
  constructor(private readonly creator: GameCreator) {}

  async execute({ input, sender }: StartDuel): Promise<{ game: DuelGame; token: string }> {
    const { game, tokenFor } = await this.creator.create(duelDecider, sender, {
      type: 'StartDuel',
      options: input,
    });
    return { game, token: tokenFor('host') };
  }
}
