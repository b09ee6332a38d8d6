import { createHash } from 'node:crypto';
import { expect, it } from '@jest/globals';
import { link } from './event.js';

it('hashes the RFC 8785 form of the six fields', () => {
  const fact = { type: 'PlayerJoined', data: { seat: 2, name: 'Zoë "Z"', commitment: 'c' } };
  const event = link({ streamId: 'g', version: 1, headHash: 'h' }, fact, Date.UTC(2026, 0, 31, 9, 5, 0, 120));
  const canonical =
    '{"data":{"commitment":"c","name":"Zoë \\"Z\\"","seat":2},"gameId":"g",' +
    '"occurredAt":"2026-01-31T09:05:00.120Z","previousHash":"h","type":"PlayerJoined","version":2}';
  expect(event).toEqual({
    ...JSON.parse(canonical),
    hash: createHash('sha256').update(canonical).digest('hex'),
  });
});
