import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Eraser } from '../../event-sourcing/eraser.js';
import { Subscribers } from '../../event-sourcing/subscribers/subscribers.js';
import { PlayerDeletion } from '../player-deletion.js';

export class DeletePlayer extends Command<void> {
  constructor(readonly playerId: string) {
    super();
  }
}

@CommandHandler(DeletePlayer)
export class DeletePlayerHandler implements ICommandHandler<DeletePlayer> {
  constructor(
    private readonly eraser: Eraser,
    private readonly subscribers: Subscribers,
  ) {}

  async execute({ playerId }: DeletePlayer): Promise<void> {
    await this.eraser.erase([playerId]);
    // Their games go whether or not this waits. It does, so that for most players all is gone by the reply.
    await this.subscribers.waitFor(PlayerDeletion);
  }
}
