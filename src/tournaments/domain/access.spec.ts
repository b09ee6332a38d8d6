import { expect, it } from '@jest/globals';
import { joinWith, playingEntrant } from './access.js';
import { givenTwo, JOIN_CODE, reissue, remove, setEntry, takeOver } from './tournament.fixture.js';

const [ADA, GRACE] = ['id of Ada', 'id of Grace'];
const [FORBIDDEN, UNKNOWN] = [{ code: 'FORBIDDEN' }, { code: 'TOURNAMENT_NOT_FOUND' }];
const TAKE_OVER = { type: 'TakeOver', entrant: 1 };

it.each([
  ['a stranger', 'new', [], { type: 'Join', name: 'Typed' }],
  ['the organiser', 'organiser', [], { type: 'Join', name: 'Typed' }],
  ['a player who was taken over', ADA, [reissue(1), takeOver(1, 'new')], { type: 'Join', name: 'Typed' }],
  ['a removed player', ADA, [remove(1)], FORBIDDEN],
])('answers the join code from %s', (_, playerId, steps, expected) => {
  expect(joinWith(givenTwo(steps).state, playerId, JOIN_CODE, 'Typed')).toMatchObject(expected);
});

it.each([
  ['a stranger', 'new', [], TAKE_OVER],
  ['the entrant, who has found their key', ADA, [], TAKE_OVER],
  ['the organiser', 'organiser', [], FORBIDDEN],
  ['another entrant', GRACE, [], FORBIDDEN],
  ['a removed player', GRACE, [remove(2)], FORBIDDEN],
  ['anyone, once there is a newer one', 'new', [reissue(1, 'NEWER')], UNKNOWN],
  ['anyone, once its entrant is removed', 'new', [remove(1)], UNKNOWN],
  ['a second stranger', 'newer', [takeOver(1, 'new')], UNKNOWN],
  ['the earlier player, once it is used', ADA, [takeOver(1, 'new')], UNKNOWN],
])('answers a reissued code from %s', (_, playerId, steps, expected) => {
  expect(joinWith(givenTwo(reissue(1, 'NEW'), steps).state, playerId, 'NEW', '')).toMatchObject(expected);
});

it('does nothing for a player who joins again with the code that they used', () => {
  const { state } = givenTwo(setEntry(false), reissue(1, 'NEW'), takeOver(1, 'new'));
  expect([joinWith(state, GRACE, JOIN_CODE, 'Other'), joinWith(state, 'new', 'NEW', '')]).toEqual([
    null,
    null,
  ]);
});

it('lets only an entrant’s present player play', () => {
  const { state } = givenTwo(reissue(1), takeOver(1, 'new'), remove(2));
  expect(['new', ADA, GRACE, 'organiser'].map((id) => playingEntrant(state, id))).toMatchObject([
    { number: 1 },
    FORBIDDEN,
    FORBIDDEN,
    FORBIDDEN,
  ]);
});
