import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CommandRunner } from '../../event-sourcing/command-runner.js';
import { fingerprint, keyUsed, readIdempotencyKey } from '../../event-sourcing/domain/idempotency.js';
import type { Sender } from '../../event-sourcing/sender.js';
import { accepted, Refusal } from '../../refusal.js';
import { hashOfKey, keyHashesOf, unknownKey } from '../domain/key.js';
import { findIssued, issueKey, type IssuedKey } from './issue-key.js';

export class ReplacePlayerKey extends Command<IssuedKey> {
  constructor(
    readonly sender: Sender<string>,
    /** Of the key that the request is signed in with. */
    readonly keyHash: string | null,
    readonly idempotencyKey: string,
  ) {
    super();
  }
}

@CommandHandler(ReplacePlayerKey)
export class ReplacePlayerKeyHandler implements ICommandHandler<ReplacePlayerKey> {
  constructor(private readonly runner: CommandRunner) {}

  async execute({
    sender: { playerId, correlation },
    keyHash,
    idempotencyKey,
  }: ReplacePlayerKey): Promise<IssuedKey> {
    accepted(readIdempotencyKey(idempotencyKey));
    const command = { type: 'ReplacePlayerKey' } as const;
    const retry = { idempotencyKey, fingerprint: fingerprint(command.type, idempotencyKey, command) };

    // The key is checked again under the lock, so that of two who replace it at once, only one does.
    return this.runner.run(playerId, correlation, (unit) => {
      if (!unit.stream) return unknownKey();
      const present = keyHashesOf(unit.stream).keyHash;
      const first = findIssued(unit, retry);
      if (first instanceof Refusal || (first && hashOfKey(first.key) === present)) return first;
      if (keyHash !== present) return unknownKey();
      return first ? keyUsed('for an earlier replacement') : issueKey(unit, command, retry);
    });
  }
}
