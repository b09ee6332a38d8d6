import type { Evidence } from '../../games/domain/audit/evidence.js';
import { plainly } from '../../games/domain/audit/finding.js';
import * as shape from '../../games/domain/audit/shapes.js';
import { commitmentIn, SOLO_SEAT, soloMentions, soloStart } from '../../games/domain/solo.js';
import { isRanked } from '../../games/domain/terms.js';
import { HIGHEST, isBoard, valueAt } from './board.js';
import type { PairsDealer } from './dealer.js';
import type { PairsCommand } from './decider.js';
import type { PairsEvent } from './events.js';
import { isUsual, refuseRules, RULES_VERSION } from './start.js';
import type { Pairs } from './state.js';

/** The version of the first card, which is not a guess. */
const FREE_CARD = 2;

const { fields, whole } = shape;

export const pairsEvidence: Evidence<Pairs, PairsEvent, PairsCommand, PairsDealer> = {
  shapes: {
    PairsStarted: soloStart(RULES_VERSION, fields({ maxGuesses: whole })),
    CellRevealed: fields({ row: whole, column: whole, value: shape.between(1, HIGHEST) }),
    PairsEnded: fields({ outcome: shape.oneOf('WON', 'LOST', 'ABANDONED'), ...shape.opening }),
  },

  wording: {
    events: {
      PairsStarted: ({ player }) => `the opening of ${player}'s game`,
      CellRevealed: ({ player, version, data }) =>
        `${player}'s ${version > FREE_CARD ? `guess ${version - FREE_CARD}` : 'free card'} (row ${plainly(data.row)}, column ${plainly(data.column)})`,
      PairsEnded: ({ player }) => `the end of ${player}'s game`,
    },
    fields: { row: 'row', column: 'column', value: 'number', outcome: 'result' },
    refusals: {
      CELL_OUT_OF_RANGE: 'is off the board',
      CELL_ALREADY_REVEALED: 'turns a card that was already showing',
    },
    secret: () => 'the board',
  },

  mentions: soloMentions,

  allows: isBoard,

  reopen: ({ event: { type, data } }) => {
    if (type !== 'PairsStarted') throw new Error(`A game of pairs cannot open with ${type}.`);
    return (
      refuseRules(data.rules) ?? [{ type, data: { ...data, ranked: isRanked(data, isUsual(data.rules)) } }]
    );
  },

  commandFor: ({ type, data }) =>
    type === 'CellRevealed' ? { type: 'RevealCell', by: 'host', row: data.row, column: data.column } : null,

  dealer: (context) => {
    const { type, data } = context.event;
    const secret = context.secret(SOLO_SEAT);
    return {
      deal: () => commitmentIn(context.event),
      // Until the board is published, a hidden cell could hold anything.
      valueAt: (place) => (secret ? valueAt(secret, place) : type === 'CellRevealed' ? data.value : 0),
      open: () => context.open(SOLO_SEAT),
    };
  },
};
