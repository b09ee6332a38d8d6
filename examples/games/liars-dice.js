import { defineGame } from 'cowbell/game';
import * as z from 'zod';

const DICE = 3;

/** One label always gives the same draws, so a hand stays private without being stored. */
function handOf(seat, { round, diceLeft }, hiddenRandom) {
  const random = hiddenRandom(`round ${round}, seat ${seat}`);
  return Array.from({ length: diceLeft[seat - 1] }, () => random.int(6) + 1).sort();
}

const isHigher = (bid, last) => bid.count > last.count || (bid.count === last.count && bid.face > last.face);

export default defineGame({
  name: 'liars-dice',
  version: 1,
  title: "Liar's dice",
  description:
    'Bid on how many of all the dice show a face, or call the last bid a lie. Whoever is wrong loses a die. When someone has none, each die left is a point.',
  seats: { min: 2, max: 6 },
  moves: {
    bid: z.object({ count: z.int().min(1), face: z.int().min(1).max(6) }),
    call: z.object({}),
  },

  start: ({ seats }) => ({ round: 1, turn: 1, diceLeft: Array(seats).fill(DICE), bid: null }),

  toMove: ({ turn }) => [turn],

  view: (state, { seat, hiddenRandom }) => ({ dice: handOf(seat, state, hiddenRandom) }),

  decide(state, { type, data }, { seat, hiddenRandom }) {
    const { bid, diceLeft } = state;
    if (type === 'bid') {
      const all = diceLeft.reduce((sum, left) => sum + left);
      if (data.count > all) return { refused: `There are only ${all} dice.` };
      if (bid && !isHigher(data, bid)) return { refused: 'Bid more dice, or as many of a higher face.' };
      return [{ type: 'Bid', data: { seat, ...data } }];
    }
    if (!bid) return { refused: 'There is no bid to call yet.' };
    const hands = diceLeft.map((_, index) => handOf(index + 1, state, hiddenRandom));
    const found = hands.flat().filter((face) => face === bid.face).length;
    return [{ type: 'Called', data: { seat, hands, found, loser: found >= bid.count ? seat : bid.seat } }];
  },

  evolve(state, { type, data }) {
    if (type === 'Bid') return { ...state, bid: data, turn: (data.seat % state.diceLeft.length) + 1 };
    const diceLeft = state.diceLeft.map((left, index) => (index + 1 === data.loser ? left - 1 : left));
    return { round: state.round + 1, turn: data.loser, diceLeft, bid: null };
  },

  points: ({ diceLeft }) => (diceLeft.includes(0) ? diceLeft : null),

  forfeit: ({ diceLeft }, seat) => diceLeft.with(seat - 1, 0),

  tell({ type, data }, names) {
    const player = names[data.seat - 1];
    if (type === 'Bid') return `${player} bids ${data.count} × ${data.face}.`;
    const hands = data.hands.map((hand) => hand.join(' ')).join(', ');
    return `${player} calls. The dice are ${hands}, so ${names[data.loser - 1]} loses one.`;
  },
});
