import type { Decision } from '../../event-sourcing/domain/decider.js';
import type { CreateGame } from '../../games/domain/game-decider.js';
import { leagueOf } from '../../games/domain/league.js';
import { readNewName } from '../../games/domain/name.js';
import { readNumber } from '../../games/domain/numbers.js';
import { resolveTerms, type GameOptions } from '../../games/domain/terms.js';
import { Refusal, refuse, refuseOutside } from '../../refusal.js';
import type { ContestDealer } from './dealer.js';
import type { ContestEvent, ContestRules } from './events.js';
import type { Contest } from './state.js';

export const MOST_PLAYERS = 5;

/** Of new games. Every earlier one must still be played, for audits. */
export const RULES_VERSION = 1;

export const USUAL_RULES: ContestRules = {
  maxAttempts: 10,
  order: 'IN_TURN',
  allowRepeatsInGuess: false,
  turnSeconds: null,
  checkMode: false,
};

export interface ContestOptions extends GameOptions {
  readonly names: readonly string[];
  readonly rules?: Partial<ContestRules> | null;
  readonly leagueKey?: string | null;
  readonly secrets?: readonly string[] | null;
}

export type RegisterCommand = CreateGame<'RegisterPlayers', ContestOptions>;

export function registerPlayers(command: RegisterCommand, dealer: ContestDealer): Decision<ContestEvent> {
  const { options } = command;
  const { leagueKey = null, secrets = null } = options;
  const names = readNames(options.names);
  if (names instanceof Refusal) return names;
  const rules = { ...USUAL_RULES, ...options.rules };
  const badRule = refuseRules(rules);
  if (badRule) return badRule;
  const league = leagueKey === null ? null : leagueOf(leagueKey);
  if (league instanceof Refusal) return league;
  const presetIn = secrets && 'secrets';
  const terms = resolveTerms(command, {
    rulesVersion: RULES_VERSION,
    presetIn,
    usualRules: !isPractice(rules),
  });
  if (terms instanceof Refusal) return terms;
  const presets = secrets === null ? [] : readPresets(secrets, names.length);
  if (presets instanceof Refusal) return presets;

  const players = names.map((name, index) => ({
    seat: index + 1,
    name,
    commitment: dealer.deal(index + 1, presets[index]),
  }));
  return [{ type: 'PlayersRegistered', data: { rules, league, players, ...terms } }];
}

export function joinContest(contest: Contest, typed: string, dealer: ContestDealer): Decision<ContestEvent> {
  return seatGuest(contest, readNewName(typed, contest.playerNames), dealer);
}

/** A full contest is refused before a bad name is. */
export function seatGuest(
  contest: Contest,
  name: string | Refusal,
  dealer: ContestDealer,
): Decision<ContestEvent> {
  const seat = contest.turns.length + 1;
  if (seat > MOST_PLAYERS) {
    return refuse(
      'INVALID_PLAYER_COUNT',
      `All ${MOST_PLAYERS} seats are taken. Watch this contest, or start another.`,
    );
  }
  if (name instanceof Refusal) return name;
  return [{ type: 'PlayerJoined', data: { seat, name, commitment: dealer.deal(seat) } }];
}

export function refuseCount(players: number): Refusal | null {
  if (players >= 1 && players <= MOST_PLAYERS) return null;
  return refuse('INVALID_PLAYER_COUNT', `Give 1 to ${MOST_PLAYERS} names, not ${players}.`);
}

function readNames(typed: readonly string[]): string[] | Refusal {
  const badCount = refuseCount(typed.length);
  if (badCount) return badCount;
  const names: string[] = [];
  for (const each of typed) {
    const name = readNewName(each, names);
    if (name instanceof Refusal) return refuse(name.code, `Player ${names.length + 1}: ${name.message}`);
    names.push(name);
  }
  return names;
}

export function refuseRules(rules: ContestRules): Refusal | null {
  return (
    refuseOutside('maxAttempts', rules.maxAttempts, 1, 30) ??
    (rules.turnSeconds === null ? null : refuseOutside('turnSeconds', rules.turnSeconds, 1, 86_400))
  );
}

export function isPractice({ maxAttempts, allowRepeatsInGuess, checkMode }: ContestRules): boolean {
  return maxAttempts !== USUAL_RULES.maxAttempts || allowRepeatsInGuess || checkMode;
}

function readPresets(typed: readonly string[], players: number): string[] | Refusal {
  if (typed.length !== players) {
    return refuse(
      'INVALID_ARGUMENT',
      `secrets must hold one for each name: ${players}, not ${typed.length}.`,
    );
  }
  const presets: string[] = [];
  for (const each of typed) {
    const preset = readNumber(each);
    if (preset instanceof Refusal) {
      return refuse('INVALID_ARGUMENT', `secrets, player ${presets.length + 1}: ${preset.message}`);
    }
    presets.push(preset);
  }
  return presets;
}
