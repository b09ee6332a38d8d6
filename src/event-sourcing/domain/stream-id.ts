import { refuse, type Refusal } from '../../refusal.js';

export const GAME_ID = '([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})';
const WHOLE_GAME_ID = new RegExp(`^${GAME_ID}$`);

/** A game's id as it was typed or pasted; null if no game could have it. */
export function readGameId(typed: string): string | null {
  const id = typed.trim().toLowerCase();
  return WHOLE_GAME_ID.test(id) ? id : null;
}

export function noSuchGame(kind?: string): Refusal {
  const game = kind === undefined ? 'game' : `${kind.toLowerCase()} game`;
  return refuse('GAME_NOT_FOUND', `There is no ${game} with that id. Check that the gameId is whole.`);
}
