import { hasTable, onlyRow, type Connection } from '../database/database.js';
import { thumbprintOf } from '../receipts/domain/public-key.js';
import type { StoredKey } from '../receipts/signing-key.js';
import { lockKeys, readKeys, writeKeys } from '../receipts/stored-keys.js';

/** What a site did not take from a backup that it was not told to trust, by the keys' ids. */
export interface RestoredKeys {
  readonly untrustedKeys: readonly string[];
  /** The site's own keys that the backup has as retired. */
  readonly retiredThere: readonly string[];
}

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
 * An unused database becomes the backup's site. One in use keeps its own key. Any published key can sign for any game,
 * so it takes the backup's public halves, and its word on what is retired, only if they are trusted.
 */
export async function restoreKeys(
  connection: Connection,
  backup: readonly StoredKey[],
  { wasInUse, isTrusted }: { readonly wasInUse: boolean; readonly isTrusted: boolean },
): Promise<RestoredKeys> {
  if (backup.length === 0) return { untrustedKeys: [], retiredThere: [] };
  const own = await lockKeys(connection);
  const twin = (key: StoredKey, keys: readonly StoredKey[]): StoredKey | undefined =>
    keys.find(({ publicKey }) => publicKey === key.publicKey);
  const foreign = backup.filter((key) => !twin(key, own));
  const retiredThere = own.filter((key) => !key.retired && twin(key, backup)?.retired);
  const isTaken = isTrusted || !wasInUse;

  const kept = own.map((key) => (isTaken && retiredThere.includes(key) ? { ...key, retired: true } : key));
  const added = wasInUse
    ? foreign.flatMap(({ publicKey, retired }) =>
        isTrusted || retired ? { publicKey, privateKey: null, retired } : [],
      )
    : foreign;
  await writeKeys(connection, [...kept, ...added]);

  const kidsOf = (keys: readonly StoredKey[]): string[] =>
    isTaken ? [] : keys.map(({ publicKey }) => thumbprintOf(publicKey));
  return {
    untrustedKeys: kidsOf(foreign.filter(({ retired }) => !retired)),
    retiredThere: kidsOf(retiredThere),
  };
}
