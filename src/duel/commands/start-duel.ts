import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { duelDecider, type DuelGame } from '../domain/decider.js';
import { startDuel } from '../domain/start.js';
import type { StartDuelInput } from '../../schema.generated.js';
import { IDLE_SECONDS } from '../../games/game-settings.js';
import { Referee } from '../../games/game-command-runner.js';

export class StartDuel extends Command<{ game: DuelGame; token: string }> {
  constructor(readonly input: StartDuelInput) {
    super();
  }
}

@CommandHandler(StartDuel)
export class StartDuelHandler implements ICommandHandler<StartDuel> {
  constructor(
    private readonly referee: Referee,
    @Inject(IDLE_SECONDS) private readonly idleSeconds: number,
  ) {}

  async execute({ input }: StartDuel): Promise<{ game: DuelGame; token: string }> {
    const { game, sitting } = await this.referee.create(duelDecider, (vault) =>
      startDuel(input, this.idleSeconds, vault),
    );
    return { game, token: sitting.tokenFor('host') };
  }
}
