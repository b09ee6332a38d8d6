import { Logger } from '@nestjs/common';
import type { SealedData } from '../event-sourcing/domain/unit-of-work.js';
import { openVault } from '../games/open-vault.js';
import { matchDecider, type MatchDecider } from './domain/decider.js';
import type { AnyDefinition } from './domain/definition.js';
import { Definitions } from './domain/definitions.js';
import { MatchSecrets } from './domain/secrets.js';
import type { Match } from './domain/state.js';

/** This server's definitions, and the decider that plays them. */
export class ServedGames {
  readonly definitions: Definitions;
  readonly decider: MatchDecider;

  constructor(games: readonly AnyDefinition[] = []) {
    this.definitions = new Definitions(games, { onFailure: (failure) => Logger.error(failure) });
    this.decider = matchDecider(this.definitions);
  }

  /** What one seat alone may see. */
  viewFor(match: Match, sealed: SealedData, seat: number): unknown {
    const secrets = new MatchSecrets(openVault(this.decider, sealed));
    return this.definitions.of(match)?.view(match, secrets, seat) ?? null;
  }
}
