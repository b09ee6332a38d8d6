import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { pairsDecider, type PairsGame } from '../domain/decider.js';
import { startPairs } from '../domain/start.js';
import type { StartPairsInput } from '../../schema.generated.js';
import { IDLE_SECONDS } from '../../games/game-settings.js';
import { Referee } from '../../games/game-command-runner.js';

export class StartPairs extends Command<{ game: PairsGame; token: string }> {
  constructor(readonly input: StartPairsInput) {
    super();
  }
}

@CommandHandler(StartPairs)
export class StartPairsHandler implements ICommandHandler<StartPairs> {
  constructor(
    private readonly referee: Referee,
    @Inject(IDLE_SECONDS) private readonly idleSeconds: number,
  ) {}

  async execute({ input }: StartPairs): Promise<{ game: PairsGame; token: string }> {
    const { game, sitting } = await this.referee.create(pairsDecider, (vault) =>
      startPairs(input, this.idleSeconds, vault),
    );
    return { game, token: sitting.tokenFor('host') };
  }
}
