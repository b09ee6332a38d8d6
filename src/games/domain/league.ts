import { sha256 } from '../../event-sourcing/domain/sha256.js';
import { bareCode } from '../../event-sourcing/domain/typed-text.js';
import { refuse, type Refusal } from '../../refusal.js';

/** The public id of the league that a secret key stands for. */
export function leagueOf(key: string): string | Refusal {
  // A league's id is public, so a short key could be found by trying them all.
  if (!/^.{32,200}$/su.test(key) || key.trim() === '') {
    return refuse(
      'INVALID_ARGUMENT',
      "A league's key has 32 to 200 characters, and is not blank. Check that it is whole, and is not the league's id.",
    );
  }
  return sha256(key).slice(0, 16);
}

/** An id that no league has. */
export const NO_LEAGUE = 'none';

/** A league's id as it was typed or pasted, or NO_LEAGUE if it could not be one. */
export function readLeagueId(typed: string): string {
  const id = bareCode(typed);
  return /^[0-9a-f]{16}$/.test(id) ? id : NO_LEAGUE;
}
