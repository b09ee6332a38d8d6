import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CommandRunner } from '../../event-sourcing/command-runner.js';
import type { Sender } from '../../event-sourcing/sender.js';
import { GameCreator } from '../../games/commands/game-creator.js';
import { inGame } from '../../games/commands/locked-game.js';
import { rematchIdOf } from '../../games/domain/game.js';
import { carryOver, seatingOf } from '../../games/domain/seating.js';
import { senderOf } from '../../games/sender.js';
import { allTokens } from '../../games/tokens.js';
import { Refusal, refuse } from '../../refusal.js';
import type { OfferRematchInput } from '../../schema.generated.js';
import { contestDecider, type ContestCommand, type ContestGame } from '../domain/decider.js';
import { refuseRematch } from '../domain/rematch.js';

export class OfferRematch extends Command<ContestGame> {
  constructor(
    readonly input: OfferRematchInput,
    readonly sender: Sender,
  ) {
    super();
  }
}

/** All of a contest's tokens and players hold in its rematch. */
@CommandHandler(OfferRematch)
export class OfferRematchHandler implements ICommandHandler<OfferRematch> {
  constructor(
    private readonly runner: CommandRunner,
    private readonly creator: GameCreator,
  ) {}

  async execute({
    input: { gameId, token, leagueKey = null },
    sender: { playerId, correlation },
  }: OfferRematch): Promise<ContestGame> {
    const { game, tokens } = await inGame(
      this.runner,
      contestDecider,
      gameId,
      correlation,
      ({ sealed }, game) => {
        if (seatingOf(game).arranged)
          return refuse('INVALID_ARGUMENT', 'This game has no host, and no rematch.');
        const by = senderOf(game, sealed.stored, { token, playerId }, 'host');
        return (
          (by instanceof Refusal ? by : refuseRematch(game.state, by)) ?? {
            game,
            tokens: allTokens(sealed.stored),
          }
        );
      },
    );
    const options = { previous: game.state, leagueKey, listed: game.state.listed };
    const ifErased = 'Its rematch has been erased. Start a new game.';
    return this.creator.createOnce(
      contestDecider,
      rematchIdOf(game.streamId),
      correlation,
      ifErased,
      (unit) => {
        const metadata = carryOver(game);
        unit.seal(metadata ? { metadata, ...tokens } : tokens);
        return unit.execute(
          contestDecider,
          this.creator.asSent<ContestCommand>({ type: 'OfferRematch', options }),
        );
      },
    );
  }
}
