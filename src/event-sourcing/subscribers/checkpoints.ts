import { onlyRow, type Connection } from '../../database/database.js';
import { STATEMENT_TIMEOUT_MS } from '../../database/transaction-settings.js';

// A checkpoint is the position in the feed up to which a subscriber has handled everything. With no row, it is 0.

const READ = 'SELECT position::float8 FROM checkpoints WHERE name = $1';
const LOCK = `
  INSERT INTO checkpoints (name, position) VALUES ($1, 0)
  ON CONFLICT (name) DO UPDATE SET position = checkpoints.position RETURNING position::float8`;
const MOVE = `
  INSERT INTO checkpoints (name, position) VALUES ($1, $3)
  ON CONFLICT (name) DO UPDATE SET position = $3, holder = NULL WHERE checkpoints.position = $2`;
// As long as a frozen node can hold a lock.
const LEASE = `
  INSERT INTO checkpoints AS c (name, position, holder, leased_until)
  VALUES ($1, $2, $3, now() + interval '${STATEMENT_TIMEOUT_MS} ms')
  ON CONFLICT (name) DO UPDATE SET holder = $3, leased_until = excluded.leased_until
  WHERE c.position = $2 AND (c.holder IS NULL OR c.holder = $3 OR c.leased_until < now())
  RETURNING 1`;

export async function readCheckpoint(connection: Connection, name: string): Promise<number> {
  return (await connection.query<{ position: number }>(READ, [name]))[0]?.position ?? 0;
}

/** Reads it, and keeps every other node from it until the transaction ends. */
export async function lockCheckpoint(connection: Connection, name: string): Promise<number> {
  return onlyRow(await connection.query<{ position: number }>(LOCK, [name])).position;
}

/** Does nothing if another node has moved it since it was read. It ends any lease. */
export async function moveCheckpoint(
  connection: Connection,
  name: string,
  from: number,
  to: number,
): Promise<void> {
  await connection.query(MOVE, [name, from, to]);
}

/** A lock for work outside a transaction, which runs out unless it is taken again. False if another has it, or has moved on. */
export async function leaseCheckpoint(
  connection: Connection,
  name: string,
  at: number,
  holder: string,
): Promise<boolean> {
  return (await connection.query(LEASE, [name, at, holder])).length > 0;
}

export async function deleteCheckpoint(connection: Connection, name: string): Promise<void> {
  await connection.query('DELETE FROM checkpoints WHERE name = $1', [name]);
}
