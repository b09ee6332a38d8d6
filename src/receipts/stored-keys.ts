import { SIGNING_KEYS_LOCK } from '../database/advisory-locks.js';
import type { Connection } from '../database/database.js';
import type { StoredKey } from './signing-key.js';

const READ =
  'SELECT public_key AS "publicKey", private_key AS "privateKey" FROM signing_keys ORDER BY ordinal';
// A key that comes with its private half becomes the newest, and so the one that signs.
const ADD = `
  INSERT INTO signing_keys (public_key, private_key, ordinal)
  SELECT $1, $2, coalesce(max(ordinal), 0) + 1 FROM signing_keys
  ON CONFLICT (public_key) DO UPDATE SET private_key = excluded.private_key, ordinal = excluded.ordinal
  WHERE excluded.private_key IS NOT NULL`;
// As the oldest, so that retiring it says nothing about the site's own.
const ADD_FOREIGN =
  'INSERT INTO signing_keys (public_key, ordinal) SELECT $1, min(ordinal) - 1 FROM signing_keys';

/** Oldest first. */
export function readKeys(connection: Connection): Promise<StoredKey[]> {
  return connection.query<StoredKey>(READ);
}

/** Reads them in a transaction that may then add some, while no other can. */
export async function lockKeys(connection: Connection): Promise<StoredKey[]> {
  await connection.query(`SELECT pg_advisory_xact_lock(${SIGNING_KEYS_LOCK})`);
  return readKeys(connection);
}

export async function addKey(connection: Connection, { publicKey, privateKey }: StoredKey): Promise<void> {
  await connection.query(ADD, [publicKey, privateKey]);
}

/** Another site's public key, beside at least one of this site's. */
export async function addForeignKey(connection: Connection, publicKey: string): Promise<void> {
  await connection.query(ADD_FOREIGN, [publicKey]);
}
