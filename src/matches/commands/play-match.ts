import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Sender } from '../../event-sourcing/sender.js';
import { MoveRunner } from '../../games/commands/move-runner.js';
import type { Move } from '../../games/sender.js';
import { seatOf, type MatchCommand } from '../domain/decide.js';
import type { MatchGame } from '../domain/state.js';
import { ServedGames } from '../served-games.js';

export interface Played {
  readonly game: MatchGame;
  /** The sender's own. */
  readonly view: () => unknown;
}

/** A seat starts its match, moves in it or resigns it. */
export class PlayMatch extends Command<Played> {
  constructor(
    readonly input: Move,
    readonly sender: Sender,
    readonly command: Extract<MatchCommand, { type: 'StartMatch' | 'MakeMove' | 'ResignMatch' }>,
  ) {
    super();
  }
}

@CommandHandler(PlayMatch)
export class PlayMatchHandler implements ICommandHandler<PlayMatch> {
  constructor(
    private readonly runner: MoveRunner,
    private readonly served: ServedGames,
  ) {}

  async execute({ input, sender, command }: PlayMatch): Promise<Played> {
    const { game, by, sealed } = await this.runner.play(this.served.decider, input, sender, command);
    return { game, view: () => this.served.viewFor(game.state, sealed, seatOf(by)) };
  }
}
