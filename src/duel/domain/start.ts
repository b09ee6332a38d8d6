import type { DuelRules, StartDuelInput } from '../../schema.generated.js';
import type { Decision } from '../../games/domain/game-decider.js';
import { readName } from '../../games/domain/name.js';
import { readNumber } from '../../games/domain/numbers.js';
import { refuse, Refusal } from '../../refusal.js';
import type { SoloStart } from '../../games/domain/solo.js';
import { agreeTerms } from '../../games/domain/terms.js';
import type { Vault } from '../../games/domain/vault.js';
import { deal, duelDealer, type DuelDealer } from './dealer.js';
import type { DuelEvent } from './events.js';
import { computerGuesses } from './rounds.js';
import { newDuel } from './state.js';

const USUAL_RULES: DuelRules = { level: 'PERFECT', firstToGuess: 'COMPUTER', allowLeadingZero: false };

export function startDuel(input: StartDuelInput, idleSeconds: number, vault: Vault): Decision<DuelEvent> {
  const { listed, computerSecret = null, seed = null } = input;
  const rules = { ...USUAL_RULES, ...input.rules };

  const name = readName(input.name);
  if (name instanceof Refusal) return name;
  const presetIn = computerSecret === null ? null : 'computerSecret';
  const terms = agreeTerms({ listed, seed, presetIn, usualRules: isUsual(rules) }, idleSeconds, vault);
  if (terms instanceof Refusal) return terms;
  const preset = computerSecret === null ? null : readNumber(computerSecret, rules.allowLeadingZero);
  if (preset instanceof Refusal) return refuse('INVALID_ARGUMENT', `computerSecret: ${preset.message}`);

  return openDuel({ ...terms, rules, name, commitment: deal(vault, rules, preset) }, duelDealer(vault));
}

export function openDuel(data: SoloStart<DuelRules>, dealer: DuelDealer): DuelEvent[] {
  const started: DuelEvent = { type: 'DuelStarted', data };
  return data.rules.firstToGuess === 'PLAYER' ? [started] : [started, computerGuesses(newDuel(data), dealer)];
}

export function isUsual({ level, firstToGuess, allowLeadingZero }: DuelRules): boolean {
  return level === USUAL_RULES.level && firstToGuess === USUAL_RULES.firstToGuess && !allowLeadingZero;
}
