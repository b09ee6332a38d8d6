import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { firstOf } from '../../event-sourcing/domain/decider.js';
import type { Sender } from '../../event-sourcing/sender.js';
import { MoveRunner } from '../../games/commands/move-runner.js';
import type { Cell, RevealCellInput } from '../../schema.generated.js';
import { pairsDecider, type PairsGame } from '../domain/decider.js';
import { messageFor } from '../domain/message.js';

export interface Revealed {
  readonly game: PairsGame;
  readonly cell: Cell;
  readonly message: string;
}

export class RevealCell extends Command<Revealed> {
  constructor(
    readonly input: RevealCellInput,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(RevealCell)
export class RevealCellHandler implements ICommandHandler<RevealCell> {
  constructor(private readonly runner: MoveRunner) {}

  async execute({ input, sender }: RevealCell): Promise<Revealed> {
    const { row, column } = input;
    const { game, events, stateAfter } = await this.runner.play(pairsDecider, input, sender, {
      type: 'RevealCell',
      row,
      column,
    });
    const cell = firstOf(events, 'CellRevealed').data;
    return { game, cell, message: messageFor(stateAfter, cell) };
  }
}
