import type { PairsRules, StartPairsInput } from '../../schema.generated.js';
import type { Decision } from '../../games/domain/game-decider.js';
import { readName } from '../../games/domain/name.js';
import { refuseOutside, Refusal } from '../../refusal.js';
import { agreeTerms } from '../../games/domain/terms.js';
import type { Vault } from '../../games/domain/vault.js';
import { CELLS, checkBoard } from './board.js';
import { deal } from './dealer.js';
import type { PairsEvent } from './events.js';

const USUAL_RULES: PairsRules = { maxGuesses: 5 };

export function startPairs(input: StartPairsInput, idleSeconds: number, vault: Vault): Decision<PairsEvent> {
  const { listed, board = null, seed = null } = input;
  const rules = { ...USUAL_RULES, ...input.rules };

  const name = readName(input.name);
  if (name instanceof Refusal) return name;
  const badRule = refuseRules(rules);
  if (badRule) return badRule;
  const usualRules = isUsual(rules);
  const terms = agreeTerms({ listed, seed, presetIn: board && 'board', usualRules }, idleSeconds, vault);
  if (terms instanceof Refusal) return terms;
  const preset = board && checkBoard(board);
  if (preset instanceof Refusal) return preset;

  const commitment = deal(vault, preset);
  return [{ type: 'PairsStarted', data: { ...terms, rules, name, commitment } }];
}

export function refuseRules({ maxGuesses }: PairsRules): Refusal | null {
  return refuseOutside('maxGuesses', maxGuesses, 1, CELLS - 1);
}

export function isUsual({ maxGuesses }: PairsRules): boolean {
  return maxGuesses === USUAL_RULES.maxGuesses;
}
