import { sha256 as digest } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** The lower-case hex SHA-256 of a text's UTF-8 bytes. */
export function sha256(text: string): string {
  return bytesToHex(digest(utf8ToBytes(text)));
}
