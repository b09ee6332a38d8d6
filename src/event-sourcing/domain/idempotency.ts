import type { Role } from '../../games/domain/game-decider.js';
import { refuse, type Refusal } from '../../refusal.js';
import { sha256 } from './sha256.js';
import type { Sealed } from '../event-log.js';

/** How a command is known again. These hashes are stored, so what goes into them must never change. */
export interface Fingerprint {
  readonly id: string;
  readonly input: string;
}

export function fingerprint(by: Role, commandId: string, command: object): Fingerprint {
  return { id: digest([by, commandId]), input: digest(command) };
}

/** The slice of the log that this command made when it was first sent; null if it is new. */
export function findRetried(
  sealed: readonly Sealed[],
  { id, input }: Fingerprint,
): { start: number; end: number } | Refusal | null {
  const index = sealed.findIndex(({ command }) => command?.id === id);
  const first = sealed[index]?.command;
  if (!first) return null;
  if (first.input !== input) {
    return refuse(
      'COMMAND_ID_REUSED',
      'This commandId was used for another command. Give each new command its own.',
    );
  }
  return { start: index, end: index + first.events };
}

// Not RFC 8785, which rejects the lone surrogates that input as sent may hold.
function digest(value: unknown): string {
  return sha256(JSON.stringify(value, sortKeys));
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
