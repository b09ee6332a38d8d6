import { createHash } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import canonicalize from 'canonicalize';
import * as v from 'valibot';
import * as z from 'zod';
import race from '../../../test/games/race.js';
import { Definitions } from './definitions.js';
import { simulate } from './simulate.js';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const draw = (key, index, count) => Number(BigInt(`0x${sha256(`${key}:${index}`)}`) % BigInt(count));
const given = (changes = {}, seats = 2) =>
  simulate({ ...race, ...changes }, { seats }) as ReturnType<typeof JSON.parse>;
const dataOf = (match, type) =>
  match.transcript.events.flatMap((event) => (event.type === type ? event.data : []));
const refusal = (code, message = /./) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

describe('a fair draw', () => {
  it('comes from the seed and every entropy, as the manual says', () => {
    const match = given();
    match.move(2, 'bet', { amount: 5 });
    match.move(1, 'roll');
    const { lucky } = match.view(2);
    match.resign(1);

    const [{ serverSeed, secret, hiddenMoves }] = dataOf(match, 'MatchEnded');
    expect(dataOf(match, 'MatchCreated')[0].seedCommitment).toBe(sha256(serverSeed));
    const entropies = [...dataOf(match, 'SeatTaken'), ...dataOf(match, 'MatchStarted')].map(
      (each) => each.entropy,
    );
    const key = sha256(`${serverSeed}:${entropies.join(':')}`);
    expect(secret.bonuses[0]).toBe(70_001 + draw(`${key}:0`, 0, 3));
    expect(dataOf(match, 'Rolled')[0].face).toBe(1 + draw(`${key}:2`, 0, 6));
    expect(lucky).toBe(draw(`${key}:hidden:2`, 0, 1000));
    const [{ data, salt }] = hiddenMoves;
    expect(dataOf(match, 'MoveMade')[0]).toEqual({
      number: 1,
      seat: 2,
      move: 'bet',
      followedBy: 0,
      commitment: sha256(`${salt}:${canonicalize(data)}`),
    });
  });
});

describe('a move', () => {
  it('is logged as it was sent, while the rules get what its schema makes of it', () => {
    const match = given();
    expect(match.move(1, 'roll', { note: ' hi ', more: 1 })).toMatchObject([{ data: { note: 'hi' } }]);
    expect(dataOf(match, 'MoveMade')[0].data).toEqual({ note: ' hi ', more: 1 });
  });

  it('takes a schema from Valibot too', () => {
    const match = given({ moves: { ...race.moves, roll: v.object({ note: v.string() }) } });
    expect(() => match.move(1, 'roll', { note: 1 })).toThrow(refusal('INVALID_ARGUMENT', /note: /));
  });

  it.each([
    ['jump', {}, 'INVALID_ARGUMENT', /no move "jump".*roll, bet/],
    ['constructor', {}, 'INVALID_ARGUMENT', /no move/],
    ['bet', { amount: 0 }, 'INVALID_ARGUMENT', /amount: /],
    ['roll', { note: 'a\0' }, 'INVALID_ARGUMENT', /data\.note has U\+0000/],
    ['roll', { '\ud800': 1 }, 'INVALID_ARGUMENT', /key/],
    ['roll', JSON.parse(`${'{"a":'.repeat(21)}1${'}'.repeat(21)}`), 'INVALID_ARGUMENT', /nested/],
    ['roll', { note: 'é'.repeat(2043) }, 'LIMIT_EXCEEDED', /4096 bytes/],
  ])('%s is refused with bad data (%#)', (move, data, code, message) => {
    const match = given();
    expect(() => match.move(1, move, data)).toThrow(refusal(code, message));
    expect(dataOf(match, 'MoveMade')).toEqual([]);
  });

  it('is refused in the rules’ words, out of turn, and after the end', () => {
    const match = given();
    match.move(1, 'bet', { amount: 1 });
    expect(() => match.move(1, 'bet', { amount: 2 })).toThrow(
      refusal('ILLEGAL_MOVE', /^You have bet already\.$/),
    );
    for (let roll = 0; roll < 3; roll++) match.move(1, 'roll');
    expect(() => match.move(1, 'roll')).toThrow(refusal('NOT_YOUR_TURN', /Wait for Player 2/));
    match.resign(2);
    expect([match.points, match.toMove]).toEqual([[5, 0], []]);
    expect(() => match.move(2, 'roll')).toThrow(refusal('GAME_OVER'));
  });

  it('gives the rules keys in one order, whatever order they came in', () => {
    const keys: string[] = [];
    const match = given({
      moves: { roll: z.record(z.string(), z.int()) },
      hiddenMoves: [],
      deal: () => ({ bb: 1, a: 2, c: 3 }),
      decide: (_, { data }, { secret }) => [
        { type: 'Lined', data: { z: keys.push(Object.keys({ ...data, ...secret }).join()), y: 1 } },
      ],
      evolve: (state, { data }) => ({ ...state, seen: Object.keys(data) }),
    });
    match.move(1, 'roll', { y: 1, xx: 2 });
    expect([keys, match.state.seen]).toEqual([['xx,y,a,bb,c'], ['y', 'z']]);
  });
});

it('tells its story in the game’s words, or else by its events', () => {
  const match = given({}, 1);
  match.move(1, 'bet', { amount: 9 });
  for (let roll = 0; roll < 3; roll++) match.move(1, 'roll');
  expect(match.story).toEqual([
    'Player 1 opens a match of Dice race.',
    'The match starts.',
    'Player 1: bet, in secret',
    ...match.state.rolls[0].map((face) => `Player 1 rolls ${face}.`),
    `ContestEnded {"bonuses":[${match.secret.bonuses}],"seat":1}`,
    `The match is over. Player 1: ${match.points} points.`,
  ]);
});

it('ends at once if its opening decides it', () => {
  expect(given({ points: () => [1, 2] }).points).toEqual([1, 2]);
});

describe('rules that go wrong', () => {
  const emitting = (event) => ({ decide: () => [event] });
  const onRoll = (member, wrong) => ({
    [member]: (state, ...rest) => (state.rolls.flat().length > 0 ? wrong : race[member](state, ...rest)),
  });
  it.each([
    [{ decide: () => JSON.parse('') }, /failed in decide: Unexpected end/],
    [{ decide: (state) => state.rolls.push(1) }, /decide: .*frozen/],
    [{ decide: (_, { data }) => (data.note = '') }, /decide: .*frozen/],
    [{ decide: (_, __, { secret }) => secret.bonuses.pop() }, /decide: .*frozen/],
    [{ decide: () => Math.random() }, /decide: .*cannot repeat Math.random/],
    [{ decide: () => undefined }, /must return a list of \{ type, data \}, or \{ refused/],
    [{ decide: () => Promise.resolve([]) }, /must return a list/],
    [{ decide: (_, __, { random }) => ({ refused: `${random.int(6)}` }) }, /refused after a draw/],
    [{ decide: (_, __, { random }) => random.pick([]) }, /whole number of choices/],
    [emitting({ type: 'MatchEnded', data: {} }), /Choose another name/],
    [emitting({ type: 'StreamErased', data: {} }), /Choose another name/],
    [emitting({ type: 'Lined' }), /data of Lined must be an object/],
    [emitting({ type: 'Lined', data: {}, seat: 1 }), /has seat beside its data/],
    [emitting({ type: 'Lined', data: { at: new Date() } }), /Lined\.data\.at is a Date/],
    [emitting({ type: 'Lined', data: { list: [NaN] } }), /Lined\.data\.list\[0\] is NaN/],
    [emitting({ type: 'Lined', data: { big: 1n } }), /is a bigint/],
    [emitting({ type: 'Rolled', data: {} }), /failed in evolve/],
    [{ evolve: (state, { type }) => (type === 'Lined' ? state : undefined) }, /returned nothing for Rolled/],
    [{ evolve: (state, { type }) => (type === 'Lined' ? state : new Set()) }, /state is a Set/],
    [onRoll('points', [1]), /points: .*a list of 2 whole numbers/],
    [onRoll('points', [1, 0.5]), /failed in points/],
    [onRoll('points', [1n, 1n]), /failed in points/],
    [onRoll('toMove', [0]), /toMove: .*seats from 1 to 2/],
  ])('fail their command, say what to change, and store nothing (%#)', (changes, message) => {
    const match = given(changes);
    expect(() => match.move(1, 'roll')).toThrow(message);
    expect(dataOf(match, 'MoveMade')).toEqual([]);
  });

  it('are found out at the end if they are not pure', () => {
    let calls = 0;
    const match = given(
      emitting({
        type: 'Lined',
        get data() {
          return { calls: ++calls };
        },
      }),
    );
    match.move(1, 'roll');
    expect(() => match.resign(1)).toThrow(/did not play the same again/);
  });
});

describe('a long match', () => {
  const endless = {
    hiddenMoves: ['roll'],
    moves: { roll: z.any(), say: z.any() },
    decide: () => [],
    view: undefined,
  };
  const fill = (match, move, data) => {
    expect(() => {
      for (;;) match.move(1, move, data);
    }).toThrow(refusal('LIMIT_EXCEEDED', /can still be resigned/));
    match.resign(1);
    return match.transcript.events;
  };

  it('stops at 5,000 events, with its end', () => {
    expect(fill(given(endless), 'say', {})).toHaveLength(5000);
  });

  it.each(['roll', 'say'])('stops below 4 MB of %s', (move) => {
    const { length } = JSON.stringify(fill(given(endless), move, 'é"'.repeat(1000))).replace(/é/g, '\\u00e9');
    expect(length).toBeLessThan(4e6);
    expect(length).toBeGreaterThan(1e6);
  });
});

describe('a wrong definition', () => {
  it.each([
    [{ name: 'Race' }, /^a\.js: name must be .*but it is "Race"/],
    [{ version: 0 }, /version must be/],
    [{ seats: { min: 3, max: 2 } }, /seats must be/],
    [{ seats: { min: 1, max: 13 } }, /seats must be/],
    [{ moves: {} }, /moves must give/],
    [{ moves: { ...race.moves, roll: {} } }, /moves\.roll must be a schema/],
    [{ moves: { ...race.moves, roll: v.objectAsync({}) } }, /moves\.roll must be a synchronous/],
    [{ hiddenMoves: ['bid'] }, /hiddenMoves must be .*roll, bet/],
    [{ hiddenmoves: [] }, /no member "hiddenmoves"/],
    [{ evolve: undefined }, /evolve must be a function.*missing/],
    [{ decide: async () => await Promise.resolve([]) }, /decide cannot be async/],
  ])('is refused, by its file and its member (%#)', (changes, message) => {
    expect(() => new Definitions([{ ...race, ...changes }], { sources: ['a.js'] })).toThrow(message);
  });

  it('is refused if another has its name and version', () => {
    expect(() => new Definitions([race, { ...race }])).toThrow(
      'games[0] and games[1] are both race, version 1.',
    );
  });
});
