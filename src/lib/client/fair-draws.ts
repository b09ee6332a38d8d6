import type { DomainEvent } from '../../event-sourcing/domain/event.js';

const MOST_MATCHES = 1000;

/** A match's log lacks what this client put into its draw, so the server may have chosen the deal. */
export class UnfairDrawError extends Error {
  override readonly name = 'UnfairDrawError';
}

interface Part {
  /** As the server gave it before it had the entropy. */
  readonly seedCommitment: string;
  readonly entropy: string;
}

/** What this client has put into the draws of its latest matches. */
export class FairDraws {
  private readonly parts = new Map<string, Part[]>();

  has(gameId: string): boolean {
    return this.parts.has(gameId);
  }

  add(gameId: string, part: Part): void {
    this.parts.set(gameId, [...(this.parts.get(gameId) ?? []), part]);
    const [oldest = ''] = this.parts.keys();
    if (this.parts.size > MOST_MATCHES) this.parts.delete(oldest);
  }

  /** Throws unless the log has each commitment and entropy. That the deal follows from them is for `verify` to show. */
  check(gameId: string, events: readonly DomainEvent[]): void {
    const has = (types: readonly string[], field: string, value: string): boolean =>
      events.some(({ type, data }) => types.includes(type) && Reflect.get(data, field) === value);
    for (const { seedCommitment, entropy } of this.parts.get(gameId) ?? []) {
      if (!has(['MatchCreated'], 'seedCommitment', seedCommitment))
        throw new UnfairDrawError(
          `Match ${gameId} has another seedCommitment than ${seedCommitment}, which the server gave before play.`,
        );
      if (!has(['SeatTaken', 'MatchStarted'], 'entropy', entropy))
        throw new UnfairDrawError(`Match ${gameId} lacks the entropy ${entropy}, which this client sent.`);
    }
  }
}
