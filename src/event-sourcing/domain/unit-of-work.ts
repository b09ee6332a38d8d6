import { randomBytes, randomInt } from 'node:crypto';
import type { Fact } from './event.js';
import { applyDeadlines } from '../../games/domain/deadlines.js';
import type { Decider, Role } from '../../games/domain/game-decider.js';
import { latest, record, type Game } from './stream.js';
import { Vault, type Chance } from '../../games/domain/vault.js';
import type { Sealed } from '../event-log.js';
import { issueTokens, sealTokens } from '../../games/tokens.js';
import type { Entry } from '../event-writer.js';
import type { Fingerprint } from './idempotency.js';

const SYSTEM_CHANCE: Chance = {
  draw: (count) => randomInt(count),
  salt: () => randomBytes(16).toString('hex'),
};

/** One visit to a game under its lock. It gathers the events to append, and what to seal with them. */
export class Sitting {
  readonly entries: Entry[] = [];
  readonly vault: Vault;
  /** The tokens given out in this sitting. Only their hashes outlive the reply. */
  private tokens: ReadonlyMap<Role, string> = new Map();

  constructor(
    private readonly decider: Decider,
    private readonly sealed: readonly Sealed[],
    readonly now: number,
  ) {
    this.vault = new Vault(decider.kind, sealed, SYSTEM_CHANCE);
  }

  /** Applies the deadlines that have passed, and gives the game after them. */
  catchUp<G extends Game>(game: G): G {
    const lapsed = applyDeadlines(game, this.decider.dealer(this.vault), this.now);
    this.entries.push(...lapsed.map((each) => ({ game: each, sealed: {} })));
    return latest([game, ...lapsed]) as G;
  }

  /** Chains one command's facts onto a game, or onto a new id, and gives the game after them. */
  record<G extends Game>(onto: G | string, facts: readonly Fact[], command?: Fingerprint): G {
    const history = record(onto, facts, this.now);
    this.tokens = issueTokens(this.decider.roles(latest(history).state), this.sealed);
    const mark = command && { command: { events: facts.length, ...command } };
    const sealed: Sealed = Object.assign({}, this.vault.added, sealTokens(this.tokens), mark);
    this.entries.push(...history.map((game, index) => ({ game, sealed: index === 0 ? sealed : {} })));
    return latest(history) as G;
  }

  tokenFor(role: Role): string {
    const token = this.tokens.get(role);
    if (!token) throw new Error(`No token was issued for ${role}.`);
    return token;
  }
}
