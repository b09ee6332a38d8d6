import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CommandRunner } from '../../event-sourcing/command-runner.js';
import { fingerprint, readIdempotencyKey } from '../../event-sourcing/domain/idempotency.js';
import { derivedId } from '../../event-sourcing/domain/stream-id.js';
import type { Sender } from '../../event-sourcing/sender.js';
import { accepted } from '../../refusal.js';
import type { CreatePlayerInput } from '../../schema.generated.js';
import { findIssued, issueKey, type IssuedKey } from './issue-key.js';

export class CreatePlayer extends Command<IssuedKey> {
  constructor(
    readonly input: CreatePlayerInput,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(CreatePlayer)
export class CreatePlayerHandler implements ICommandHandler<CreatePlayer> {
  constructor(private readonly runner: CommandRunner) {}

  async execute({ input, sender: { playerId, correlation } }: CreatePlayer): Promise<IssuedKey> {
    const command = { type: 'CreatePlayer', name: input.name } as const;
    const idempotencyKey = accepted(readIdempotencyKey(input.idempotencyKey));
    const id = idempotencyKey === null ? randomUUID() : derivedId(command.type, idempotencyKey);
    // A retry may already be signed in with the key that the first try gave.
    const sent = { ...command, playerId: playerId === id ? null : playerId };
    const retry =
      idempotencyKey === null
        ? null
        : { idempotencyKey, fingerprint: fingerprint(command.type, idempotencyKey, sent) };
    return this.runner.run(
      id,
      correlation,
      (unit) => findIssued(unit, retry) ?? issueKey(unit, command, retry),
    );
  }
}
