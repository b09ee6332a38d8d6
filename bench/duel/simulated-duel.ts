import type { DuelDealer } from '../../src/duel/domain/dealer.js';
import { duelDecider, type DuelCommand } from '../../src/duel/domain/decider.js';
import type { DuelEvent } from '../../src/duel/domain/events.js';
import { startDuel } from '../../src/duel/domain/start.js';
import { evolve, latestGuess, type Duel } from '../../src/duel/domain/state.js';
import type { Decision } from '../../src/event-sourcing/domain/decider.js';
import { asPlusMinus, hintFor } from '../../src/games/domain/hint.js';
import { Vault, type Draw } from '../../src/games/domain/vault.js';
import { accepted } from '../../src/refusal.js';
import type { DuelRules } from '../../src/schema.generated.js';

/** A duel under the server's own rules, with no log or database, and with chance that can be repeated. */
export class SimulatedDuel {
  duel: Duel;
  private readonly dealer: DuelDealer;

  constructor(rules: DuelRules, draw: Draw, computerSecret: string | null = null) {
    const vault = new Vault(duelDecider.kind, { stored: [], added: {} }, { draw, salt: () => '' });
    this.dealer = duelDecider.dealer(vault);
    const options = { name: 'Model', listed: true, rules, computerSecret };
    this.duel = fold(undefined, startDuel({ type: 'StartDuel', options, idleSeconds: 1 }, this.dealer));
  }

  send(command: DuelCommand): void {
    this.duel = fold(this.duel, duelDecider.decide(this.duel, { ...command, by: 'host' }, 0, this.dealer));
  }

  /** Answers the computer's latest guess truthfully. */
  answerFor(number: string): void {
    const { guess } = latestGuess(this.duel);
    this.send({ type: 'AnswerDuelGuess', hint: asPlusMinus(hintFor(number, guess)) });
  }
}

function fold(duel: Duel | undefined, decision: Decision<DuelEvent>): Duel {
  const after = accepted(decision).reduce(evolve, duel);
  if (!after) throw new Error('A duel starts with an event.');
  return after;
}
