import { refuse, type Refusal } from '../../refusal.js';
import type { Sealed } from './log.js';
import { sha256 } from './sha256.js';

/** How a retry is recognised. These hashes are stored, so what goes into them must never change. */
export interface Fingerprint {
  readonly id: string;
  readonly input: string;
}

export function fingerprint(sender: string | number, commandId: string, command: object): Fingerprint {
  return { id: digest([sender, commandId]), input: digest(command) };
}

/** An idempotency key stands for the tokens that its command gave out, so it is good only for this long. */
export const KEY_LIFE_MS = 86_400_000;

export function readIdempotencyKey(sent: string | null | undefined): string | null | Refusal {
  if (sent === null || sent === undefined) return null;
  if (/^.{32,200}$/su.test(sent) && sent.trim() !== '') return sent;
  return refuse('INVALID_ARGUMENT', 'An idempotencyKey has 32 to 200 random characters. Use a new UUID.');
}

export function keyUsed(how: string): Refusal {
  return refuse('COMMAND_ID_REUSED', `This idempotencyKey was used ${how}. Give each new command its own.`);
}

/** The slice of the log that this command appended when it was first sent; null if it is new. */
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
