import { GAME_NAME } from '../../matches/domain/check-definition.js';
import { refuse, Refusal } from '../../refusal.js';
import { readPeriod } from './calendar.js';

/** What the read models know a date or a month by: the period itself for the contest, and "word 2026-01" for a definition. */
export function tableKey(period: string, game: string | undefined): string {
  return game === undefined ? period : `${game} ${period}`;
}

export function inTableKey(key: string): { readonly period: string; readonly game: string | undefined } {
  const [period = '', game] = key.split(' ').reverse();
  return { period, game };
}

export function readTableKey(typedPeriod: string, typedGame: string | null | undefined): string | Refusal {
  const [period, game] = [readPeriod(typedPeriod), readGame(typedGame)];
  return period instanceof Refusal ? period : game instanceof Refusal ? game : tableKey(period, game);
}

/** Undefined for the contest. It need not be served: a game's tables outlast its definition. */
export function readGame(typed: string | null | undefined): string | undefined | Refusal {
  const game = typed?.trim().toLowerCase();
  return game === undefined || GAME_NAME.test(game)
    ? game
    : refuse('UNKNOWN_GAME', "game must be a definition's name, or null for the contest.");
}
