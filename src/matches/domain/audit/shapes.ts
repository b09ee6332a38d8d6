import * as v from 'valibot';
import type { Shapes, Wording } from '../../../games/domain/audit/evidence.js';
import { isObject, plainly } from '../../../games/domain/audit/finding.js';
import * as shape from '../../../games/domain/audit/shapes.js';
import { MOST_MATCH_EVENTS } from '../../../games/domain/transcript.js';
import { GAME_NAME } from '../check-definition.js';
import type { MatchEvent } from '../events.js';
import { MOST_POINTS, MOST_SEATS } from '../limits.js';

const { fields, between, text, listOf } = shape;
const positive = between(1, 2 ** 31 - 1);
const seat = between(1, MOST_SEATS);
const entropy = shape.hex(32);
const followedBy = between(0, MOST_MATCH_EVENTS);
const numbered = { number: positive, seat, move: text };

export const SHAPES: Shapes<MatchEvent> = {
  MatchCreated: fields({
    game: v.pipe(v.string('text'), v.regex(GAME_NAME, "a game's name")),
    rulesVersion: positive,
    playerName: text,
    seedCommitment: shape.commitment,
    listed: shape.flag,
    idleSeconds: positive,
    turnSeconds: v.optional(positive),
  }),
  SeatTaken: fields({ seat, playerName: text, entropy }),
  MatchStarted: fields({ entropy, followedBy }),
  MoveMade: fields({
    ...numbered,
    followedBy,
    data: v.optional(v.unknown()),
    commitment: v.optional(shape.commitment),
  }),
  MatchEnded: fields({
    ending: shape.oneOf('PLAYED', 'RESIGNED', 'TIMED_OUT', 'ABANDONED'),
    seat: v.nullable(seat),
    points: listOf(between(0, MOST_POINTS)),
    serverSeed: shape.hex(64),
    secret: v.unknown(),
    hiddenMoves: listOf(fields({ ...numbered, data: v.unknown(), salt: shape.hex(32) })),
  }),
};

export const OWN_EVENT: shape.Shape<object> = v.custom<object>(
  (data) => isObject(data) && !Array.isArray(data),
  'an object',
);

export const WORDING: Wording<MatchEvent> = {
  events: {
    MatchCreated: ({ player }) => `the opening of ${player}'s match`,
    SeatTaken: ({ player }) => `${player}'s joining`,
    MatchStarted: () => 'the start of the match',
    MoveMade: ({ player, data }) => `${player}'s ${plainly(data.move)} (move ${plainly(data.number)})`,
    MatchEnded: () => 'the end of the match',
  },
  fields: {
    points: 'score',
    ending: 'ending',
    seat: 'seat',
    number: 'number',
    followedBy: 'count of the events that follow',
  },
  refusals: {
    NOT_YOUR_TURN: 'is out of turn',
    TURN_NOT_STARTED: 'comes before the start',
    TURN_ALREADY_STARTED: 'comes after the start',
    INVALID_PLAYER_COUNT: 'needs a number of players that the game does not allow',
    INVALID_ARGUMENT: 'is no move of this game',
  },
  secret: () => 'the secret',
};
