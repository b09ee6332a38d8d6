import { sha256 } from '../../event-sourcing/domain/sha256.js';
import type { Stream } from '../../event-sourcing/domain/stream.js';
import { bareCode, narrowed } from '../../event-sourcing/domain/typed-text.js';
import { refuse, type Refusal } from '../../refusal.js';

// Someone who copies one by hand writes it in groups.
const KEY_IN_TEXT = /player[_ -](?:[\s\p{Dash}\p{Cf}]{0,5}[0-9a-f]){32}(?![0-9a-f])/u;

/** A player's metadata. This is a stored format. */
export interface KeyHashes {
  readonly keyHash: string;
  /** Of the key before it, with which the command that replaced it may be retried. */
  readonly replacedKeyHash: string | null;
}

export function keyHashesOf({ metadata }: Stream): KeyHashes {
  return metadata as KeyHashes;
}

/** Null if this does not claim to be a player's key. */
export function hashOfKey(sent: string | undefined): string | null {
  return sent !== undefined && /^\W*player_/i.test(sent) ? sha256(findKey(sent) ?? sent) : null;
}

/** The key in what a person has pasted: the key itself, the file that holds it, or a link with it. */
export function findKey(text: string): string | null {
  const [found] = KEY_IN_TEXT.exec(narrowed(text.normalize('NFKC')).toLowerCase()) ?? [];
  return found ? bareCode(found).replace('player', 'player_') : null;
}

export function unknownKey(): Refusal {
  return refuse(
    'UNAUTHENTICATED',
    'No player has that key. It may have been replaced or mistyped, or its player deleted.',
  );
}
