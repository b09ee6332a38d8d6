import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { GameCommandRunner } from '../../games/game-command-runner.js';
import type { OfferRematchInput } from '../../schema.generated.js';
import { contestDecider, type ContestGame } from '../domain/decider.js';
import { refuseRematch } from '../domain/rematch.js';

export class OfferRematch extends Command<ContestGame> {
  constructor(
    readonly input: OfferRematchInput,
    readonly playerId: string | null,
  ) {
    super();
  }
}

@CommandHandler(OfferRematch)
export class OfferRematchHandler implements ICommandHandler<OfferRematch> {
  constructor(private readonly runner: GameCommandRunner) {}

  execute({ input: { gameId, token, leagueKey = null }, playerId }: OfferRematch): Promise<ContestGame> {
    return this.runner.rematch(
      contestDecider,
      { gameId, token },
      playerId,
      (previous, by) =>
        refuseRematch(previous, by) ?? {
          type: 'OfferRematch',
          options: { previous, leagueKey, listed: previous.listed },
        },
    );
  }
}
