import { generateKeyPairSync } from 'node:crypto';
import { saved } from './files.js';

export const jwksUrl = (server) => new URL('.well-known/jwks.json', server.url);
export const jwksOf = async (server) => JSON.parse(await (await fetch(jwksUrl(server))).text());
export const kidsOf = async (server) => (await jwksOf(server)).keys.map(({ kid }) => kid);
export const kidIn = (receipt) => JSON.parse(Buffer.from(receipt.split('.')[0], 'base64url').toString()).kid;

export const receiptOf = async (server, gameId, atVersion?) =>
  (await server.library.game(gameId, { atVersion })).receipt;

/** The id of the key that a server signs with now. */
export const signerOf = async (server) => kidIn(await receiptOf(server, (await server.register()).gameId));

export const newPem = (type = 'ed25519', more = {}) =>
  generateKeyPairSync(type as 'ed25519', {
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem', ...more },
  });

export const newKeyFile = () => saved(newPem().privateKey);

/** SQL that puts another log in the place of a game's, as whoever has the database can. */
export const rewriting = (events) => [
  'ALTER TABLE events DISABLE TRIGGER USER',
  `DELETE FROM events WHERE game_id = '${events[0].gameId}' AND version > ${events.length}`,
  `UPDATE events e SET type = f.type, data = f.data, occurred_at = "occurredAt", previous_hash = "previousHash", hash = f.hash
   FROM json_to_recordset($log$${JSON.stringify(events)}$log$) AS f (
     "gameId" uuid, version integer, type text, data jsonb, "occurredAt" timestamptz, "previousHash" text, hash text
   ) WHERE e.game_id = f."gameId" AND e.version = f.version`,
  'ALTER TABLE events ENABLE TRIGGER USER',
];

/** SQL that changes one event in place. */
export const corrupting = (gameId, version, change) => [
  'ALTER TABLE events DISABLE TRIGGER USER',
  `UPDATE events SET ${change} WHERE game_id = '${gameId}' AND version = ${version}`,
  'ALTER TABLE events ENABLE TRIGGER USER',
];
