import type { Decision } from '../../event-sourcing/domain/decider.js';
import type { CreateGame } from '../../games/domain/game-decider.js';
import { readName } from '../../games/domain/name.js';
import { resolveTerms, type GameOptions } from '../../games/domain/terms.js';
import { Refusal, refuseOutside } from '../../refusal.js';
import { CELLS, checkBoard, type Board } from './board.js';
import type { PairsDealer } from './dealer.js';
import type { PairsEvent, PairsRules } from './events.js';

/** Of new games. Every earlier one must still be played, for audits. */
export const RULES_VERSION = 1;

const USUAL_RULES: PairsRules = { maxGuesses: 5 };

export interface PairsOptions extends GameOptions {
  readonly name: string;
  readonly rules?: Partial<PairsRules> | null;
  readonly board?: Board | null;
}

export type StartCommand = CreateGame<'StartPairs', PairsOptions>;

export function startPairs(command: StartCommand, dealer: PairsDealer): Decision<PairsEvent> {
  const { options } = command;
  const { board = null } = options;
  const rules = { ...USUAL_RULES, ...options.rules };

  const name = readName(options.name);
  if (name instanceof Refusal) return name;
  const badRule = refuseRules(rules);
  if (badRule) return badRule;
  const usualRules = isUsual(rules);
  const terms = resolveTerms(command, {
    rulesVersion: RULES_VERSION,
    presetIn: board && 'board',
    usualRules,
  });
  if (terms instanceof Refusal) return terms;
  const preset = board && checkBoard(board);
  if (preset instanceof Refusal) return preset;

  const commitment = dealer.deal(preset);
  return [{ type: 'PairsStarted', data: { ...terms, rules, name, commitment } }];
}

export function refuseRules({ maxGuesses }: PairsRules): Refusal | null {
  return refuseOutside('maxGuesses', maxGuesses, 1, CELLS - 1);
}

export function isUsual({ maxGuesses }: PairsRules): boolean {
  return maxGuesses === USUAL_RULES.maxGuesses;
}
