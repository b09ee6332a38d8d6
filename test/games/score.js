import * as z from 'zod';

/** Its player says what they score. Its event has the name of the one that ends a contest's daily. */
export default {
  name: 'score',
  version: 1,
  seats: { min: 1, max: 2 },
  moves: { score: z.int(), wait: z.object({}) },
  start: () => ({ points: null }),
  decide: (_, { type, data }) => [{ type: 'TurnEnded', data: { points: type === 'score' ? data : null } }],
  evolve: (_, { data }) => data,
  points: ({ points }) => (points === null ? null : [points]),
};
