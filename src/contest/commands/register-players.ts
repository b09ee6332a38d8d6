import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { contestDecider, type ContestGame } from '../domain/decider.js';
import { registerPlayers } from '../domain/seating.js';
import type { RegisterPlayersInput, SeatToken } from '../../schema.generated.js';
import { IDLE_SECONDS } from '../../games/game-settings.js';
import { Referee } from '../../games/game-command-runner.js';

export interface Registered {
  readonly game: ContestGame;
  readonly hostToken: string;
  readonly inviteCode: string;
  readonly seats: readonly SeatToken[];
}

export class RegisterPlayers extends Command<Registered> {
  constructor(readonly input: RegisterPlayersInput) {
    super();
  }
}

@CommandHandler(RegisterPlayers)
export class RegisterPlayersHandler implements ICommandHandler<RegisterPlayers> {
  constructor(
    private readonly referee: Referee,
    @Inject(IDLE_SECONDS) private readonly idleSeconds: number,
  ) {}

  async execute({ input }: RegisterPlayers): Promise<Registered> {
    const { game, sitting } = await this.referee.create(contestDecider, (vault) =>
      registerPlayers(input, this.idleSeconds, vault),
    );
    const seats = game.state.turns.map(({ seat, playerName }) => ({
      seat,
      playerName,
      token: sitting.tokenFor(seat),
      secret: game.state.rules.checkMode ? sitting.vault.open(seat).secret : null,
    }));
    return { game, seats, hostToken: sitting.tokenFor('host'), inviteCode: sitting.tokenFor('invite') };
  }
}
