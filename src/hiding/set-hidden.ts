import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '../database/database.js';
import { CommandRunner } from '../event-sourcing/command-runner.js';
import type { Correlation } from '../event-sourcing/domain/log.js';
import { readStreamId } from '../event-sourcing/domain/stream-id.js';
import { openingOf } from '../event-sourcing/feed/erasures.js';
import { GameKinds } from '../games/game-kinds.js';
import { playerDecider } from '../players/domain/decider.js';
import { refuse } from '../refusal.js';
import type { HiddenPayload, SetHiddenInput } from '../schema.generated.js';
import { HIDING_METADATA, hidingDecider, hidingIdOf } from './domain/decider.js';

export class SetHidden extends Command<HiddenPayload & { readonly openedWith: string }> {
  constructor(
    readonly input: SetHiddenInput,
    readonly correlation: Correlation = {},
  ) {
    super();
  }
}

@CommandHandler(SetHidden)
export class SetHiddenHandler implements ICommandHandler<SetHidden> {
  constructor(
    private readonly runner: CommandRunner,
    private readonly database: Database,
    private readonly kinds: GameKinds,
  ) {}

  /** It takes an erased id too: a deleted player's name stays in the games that they shared. */
  async execute({
    input: { id, hidden },
    correlation,
  }: SetHidden): Promise<HiddenPayload & { openedWith: string }> {
    const targetId = readStreamId(id);
    const openedWith = targetId && (await openingOf(this.database, targetId));
    if (!openedWith || ![playerDecider.opensWith, ...this.kinds.openingEvents].includes(openedWith))
      throw refuse(
        'INVALID_ARGUMENT',
        'No game or player has that id. Check that it is whole, and of this site.',
      );

    await this.runner.run(hidingIdOf(targetId), correlation, (unit) => {
      if (!unit.stream && !hidden) return null;
      unit.seal({ metadata: HIDING_METADATA });
      return unit.execute(hidingDecider, { targetId, hidden });
    });
    return { id: targetId, hidden, openedWith };
  }
}
