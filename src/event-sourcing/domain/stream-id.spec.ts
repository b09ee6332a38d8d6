import { expect, it } from '@jest/globals';
import { derivedId, readStreamId } from './stream-id.js';

it('derives the ids that are stored, which differ by purpose and by key', () => {
  const ids = [derivedId('rematch', 'a'), derivedId('rematch', 'b'), derivedId('rematc', 'ha')];
  expect(ids[0]).toBe('ad854fcd-8af9-410c-819d-b44a1066055d');
  expect(new Set(ids.map(readStreamId))).toEqual(new Set(ids));
  expect(new Set(ids).size).toBe(3);
});
