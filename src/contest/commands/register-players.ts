import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Sender } from '../../event-sourcing/sender.js';
import { GameCreator } from '../../games/commands/game-creator.js';
import type { RegisterPlayersInput, SeatToken } from '../../schema.generated.js';
import { contestDecider, type ContestGame } from '../domain/decider.js';

export interface Registered {
  readonly game: ContestGame;
  readonly hostToken: string;
  readonly inviteCode: string;
  readonly seats: readonly SeatToken[];
}

export class RegisterPlayers extends Command<Registered> {
  constructor(
    readonly input: RegisterPlayersInput,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(RegisterPlayers)
export class RegisterPlayersHandler implements ICommandHandler<RegisterPlayers> {
  constructor(private readonly creator: GameCreator) {}

  async execute({ input, sender }: RegisterPlayers): Promise<Registered> {
    const { game, stateAfter, tokenFor, vault } = await this.creator.create(contestDecider, sender, {
      type: 'RegisterPlayers',
      options: input,
    });
    // By the time of a retry guests may have joined, whose tokens and secrets are not the host's to see.
    const seats = stateAfter.turns.map(({ seat, playerName }) => ({
      seat,
      playerName,
      token: tokenFor(seat),
      secret: game.state.rules.checkMode ? vault.open(seat).secret : null,
    }));
    return { game, seats, hostToken: tokenFor('host'), inviteCode: tokenFor('invite') };
  }
}
