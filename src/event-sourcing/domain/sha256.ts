import { sha256 as digest } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** What Node has, and a browser has not. */
interface Host {
  readonly process?: {
    getBuiltinModule?(name: 'node:crypto'): { hash(algorithm: 'sha256', text: string): string };
  };
}

// Node's own is ten times as fast, and a move takes four hashes.
const native = (globalThis as Host).process?.getBuiltinModule?.('node:crypto');

/** The lower-case hex SHA-256 of a text's UTF-8 bytes. */
export function sha256(text: string): string {
  return native?.hash('sha256', text) ?? bytesToHex(digest(utf8ToBytes(text)));
}
