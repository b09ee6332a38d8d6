import type { Decision } from '../../event-sourcing/domain/decider.js';
import type { CreateGame } from '../../games/domain/game-decider.js';
import { readName } from '../../games/domain/name.js';
import { readNumber } from '../../games/domain/numbers.js';
import type { SoloStart } from '../../games/domain/solo.js';
import { resolveTerms, type GameOptions } from '../../games/domain/terms.js';
import { Refusal, refuse } from '../../refusal.js';
import type { DuelDealer } from './dealer.js';
import type { DuelEvent, DuelRules } from './events.js';
import { computerGuesses } from './rounds.js';
import { newDuel } from './state.js';

/** Of new games. Every earlier one must still be played, for audits. */
export const RULES_VERSION = 1;

const USUAL_RULES: DuelRules = { level: 'PERFECT', firstToGuess: 'COMPUTER', allowLeadingZero: false };

export interface DuelOptions extends GameOptions {
  readonly name: string;
  readonly rules?: Partial<DuelRules> | null;
  readonly computerSecret?: string | null;
}

export type StartCommand = CreateGame<'StartDuel', DuelOptions>;

export function startDuel(command: StartCommand, dealer: DuelDealer): Decision<DuelEvent> {
  const { options } = command;
  const { computerSecret = null } = options;
  const rules = { ...USUAL_RULES, ...options.rules };

  const name = readName(options.name);
  if (name instanceof Refusal) return name;
  const presetIn = computerSecret === null ? null : 'computerSecret';
  const terms = resolveTerms(command, { rulesVersion: RULES_VERSION, presetIn, usualRules: isUsual(rules) });
  if (terms instanceof Refusal) return terms;
  const preset = computerSecret === null ? null : readNumber(computerSecret, rules.allowLeadingZero);
  if (preset instanceof Refusal) return refuse('INVALID_ARGUMENT', `computerSecret: ${preset.message}`);

  return openDuel({ ...terms, rules, name, commitment: dealer.deal(rules, preset) }, dealer);
}

export function openDuel(data: SoloStart<DuelRules>, dealer: DuelDealer): DuelEvent[] {
  const started: DuelEvent = { type: 'DuelStarted', data };
  return data.rules.firstToGuess === 'PLAYER' ? [started] : [started, computerGuesses(newDuel(data), dealer)];
}

export function isUsual({ level, firstToGuess, allowLeadingZero }: DuelRules): boolean {
  return level === USUAL_RULES.level && firstToGuess === USUAL_RULES.firstToGuess && !allowLeadingZero;
}
