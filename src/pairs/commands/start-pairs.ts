import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { GameCommandRunner } from '../../games/game-command-runner.js';
import type { StartPairsInput } from '../../schema.generated.js';
import { pairsDecider, type PairsGame } from '../domain/decider.js';

export class StartPairs extends Command<{ game: PairsGame; token: string }> {
  constructor(
    readonly input: StartPairsInput,
    readonly playerId: string | null,
  ) {
    super();
  }
}

@CommandHandler(StartPairs)
export class StartPairsHandler implements ICommandHandler<StartPairs> {
  constructor(private readonly runner: GameCommandRunner) {}

  async execute({ input, playerId }: StartPairs): Promise<{ game: PairsGame; token: string }> {
    const { game, tokenFor } = await this.runner.create(pairsDecider, playerId, {
      type: 'StartPairs',
      options: input,
    });
    return { game, token: tokenFor('host') };
  }
}
