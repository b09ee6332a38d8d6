import { hasTable, onlyRow, type Connection } from '../database/database.js';
import { thumbprintOf } from '../receipts/domain/public-key.js';
import type { StoredKey } from '../receipts/signing-key.js';
import { addForeignKey, addKey, lockKeys, readKeys } from '../receipts/stored-keys.js';

/** A backup migrates nothing, so the table may be missing. */
export async function keysToBackUp(connection: Connection): Promise<StoredKey[]> {
  return (await hasTable(connection, 'signing_keys')) ? readKeys(connection) : [];
}

/** Whether the database has, or has had, any event. */
export async function isInUse(connection: Connection): Promise<boolean> {
  const sql = 'SELECT EXISTS (SELECT FROM events) OR EXISTS (SELECT FROM feed) AS "isInUse"';
  return onlyRow(await connection.query<{ isInUse: boolean }>(sql)).isInUse;
}

/**
 * An unused database becomes the backup's site, and signs with its key. A site in use keeps its own, and takes only
 * the public halves, so that receipts for the restored games still verify. Gives the ids of those that it took so.
 */
export async function restoreKeys(
  connection: Connection,
  keys: readonly StoredKey[],
  wasInUse: boolean,
): Promise<string[]> {
  const own = await lockKeys(connection);
  if (!wasInUse || own.length === 0) {
    for (const key of keys) await addKey(connection, key);
    return [];
  }
  const foreign = keys.filter(({ publicKey }) => !own.some((key) => key.publicKey === publicKey));
  for (const { publicKey } of foreign) await addForeignKey(connection, publicKey);
  return foreign.map(({ publicKey }) => thumbprintOf(publicKey));
}
