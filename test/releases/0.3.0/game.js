import * as z from 'zod';

/** Uses every member of a definition. Seats roll three times each, in any order, and may bet in secret. */
export default {
  name: 'race',
  version: 1,
  title: 'Dice race',
  description: 'Roll three times.',
  seats: { min: 1, max: 3 },
  moves: {
    roll: z.object({ note: z.string().trim().optional() }),
    bet: z.object({ amount: z.int().min(1).max(999_999) }),
  },
  hiddenMoves: ['bet'],
  deal: ({ seats, random }) => ({ bonuses: random.shuffle([70_001, 70_002, 70_003]).slice(0, seats) }),
  start: ({ seats }) => ({ rolls: Array(seats).fill([]), bonuses: null }),
  opening: ({ seats }) => [{ type: 'Lined', data: { seats } }],
  toMove: ({ rolls }) => rolls.flatMap(({ length }, index) => (length < 3 ? index + 1 : [])),
  view: (_, { seat, secret, hiddenMoves, hiddenRandom }) => ({
    bonus: secret.bonuses[seat - 1],
    bets: hiddenMoves.filter((move) => move.seat === seat).map(({ data }) => data.amount),
    lucky: hiddenRandom(seat).int(1000),
  }),
  decide({ rolls }, { type, data }, { seat, secret, hiddenMoves, random }) {
    if (type === 'bet')
      return hiddenMoves.some((move) => move.seat === seat) ? { refused: 'You have bet already.' } : [];
    const rolled = { type: 'Rolled', data: { seat, face: random.int(6) + 1, note: data.note } };
    // A name that the contest uses too.
    const settled = { type: 'ContestEnded', data: { seat: 1, bonuses: secret.bonuses } };
    return rolls.flat().length + 1 < 3 * rolls.length ? [rolled] : [rolled, settled];
  },
  evolve(state, { type, data }) {
    if (type === 'Lined') return state;
    if (type === 'ContestEnded') return { ...state, bonuses: data.bonuses };
    return { ...state, rolls: state.rolls.with(data.seat - 1, [...state.rolls[data.seat - 1], data.face]) };
  },
  points: ({ rolls, bonuses }) =>
    bonuses && rolls.map((faces, index) => faces.reduce((sum, face) => sum + face, bonuses[index])),
  forfeit: ({ rolls }, seat) => rolls.map((_, index) => (index + 1 === seat ? 0 : 5)),
  tell: ({ type, data }, names) =>
    type === 'Rolled' ? `${names[data.seat - 1]} rolls ${data.face}.` : type === 'Lined' ? '' : null,
};
