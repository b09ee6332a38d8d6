import { SIGNING_KEYS_LOCK } from '../database/advisory-locks.js';
import type { Connection } from '../database/database.js';
import type { StoredKey } from './signing-key.js';

// By way of JSON, since a backup reads a table that may not have been given its later columns yet.
const READ = `
  SELECT public_key AS "publicKey", private_key AS "privateKey",
    to_jsonb(k) @> '{"retired": true}' AS retired, to_jsonb(k) @> '{"in_file": true}' AS "inFile"
  FROM signing_keys k ORDER BY ordinal`;
const INSERT = `
  INSERT INTO signing_keys (public_key, private_key, retired, in_file, ordinal)
  SELECT key ->> 'publicKey', key ->> 'privateKey', key @> '{"retired": true}', key @> '{"inFile": true}', ordinal
  FROM jsonb_array_elements($1::jsonb) WITH ORDINALITY AS given (key, ordinal)`;

/** Oldest first. */
export function readKeys(connection: Connection): Promise<StoredKey[]> {
  return connection.query<StoredKey>(READ);
}

/** Reads them in a transaction that may then write them, while no other can. */
export async function lockKeys(connection: Connection): Promise<StoredKey[]> {
  await connection.query(`SELECT pg_advisory_xact_lock(${SIGNING_KEYS_LOCK})`);
  return readKeys(connection);
}

export async function writeKeys(connection: Connection, keys: readonly StoredKey[]): Promise<void> {
  await connection.query('DELETE FROM signing_keys');
  await connection.query(INSERT, [JSON.stringify(tidied(keys))]);
}

/** Keeps a private half only for the key that signs: the newest that has one, unless that is retired or the site uses files. */
export function tidied(keys: readonly StoredKey[]): StoredKey[] {
  // Never an older one in place of a retired one: it may have been replaced because it had leaked too.
  const newest = keys.some(({ inFile }) => inFile)
    ? undefined
    : keys.findLast(({ privateKey }) => privateKey);
  return keys.map((key) => (key === newest && !key.retired ? key : { ...key, privateKey: null }));
}
