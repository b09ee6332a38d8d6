import { nullable } from 'valibot';
import type { Evidence } from '../../games/domain/audit/evidence.js';
import { plainly } from '../../games/domain/audit/finding.js';
import { auditedHint } from '../../games/domain/audit/hints.js';
import * as shape from '../../games/domain/audit/shapes.js';
import { cluesIn } from '../../games/domain/candidates.js';
import { asCwp } from '../../games/domain/hint.js';
import { SECRETS } from '../../games/domain/numbers.js';
import { isRanked } from '../../games/domain/terms.js';
import type { ContestDealer } from './dealer.js';
import type { ContestCommand } from './decider.js';
import type { ContestEvent } from './events.js';
import { isPractice, refuseCount, refuseRules, RULES_VERSION } from './seating.js';
import { turnAt, type Contest } from './state.js';

const { fields, flag, text, whole } = shape;
const seated = fields({ seat: whole, name: text, commitment: shape.commitment });

export const contestEvidence: Evidence<Contest, ContestEvent, ContestCommand, ContestDealer> = {
  shapes: {
    PlayersRegistered: fields({
      ...shape.terms(RULES_VERSION),
      rules: fields({
        maxAttempts: whole,
        order: shape.oneOf('IN_TURN', 'SIMULTANEOUS'),
        allowRepeatsInGuess: flag,
        turnSeconds: nullable(whole),
        checkMode: flag,
      }),
      league: nullable(shape.hex(16)),
      players: shape.listOf(seated),
    }),
    PlayerJoined: seated,
    TurnStarted: fields({ seat: whole }),
    GuessSubmitted: fields({ seat: whole, number: whole, guess: text, hint: nullable(shape.hint) }),
    TurnEnded: fields({
      seat: whole,
      status: shape.oneOf('SOLVED', 'FAILED', 'FORFEITED', 'TIMED_OUT', 'ABANDONED'),
      elapsedMs: nullable(whole),
      byHost: flag,
      ...shape.opening,
    }),
    ContestEnded: fields({}),
  },

  wording: {
    events: {
      PlayersRegistered: () => 'the opening of the contest',
      PlayerJoined: ({ data }) => `the seating of ${plainly(data.name)}`,
      TurnStarted: ({ player }) => `the start of ${player}'s turn`,
      GuessSubmitted: ({ player, data }) =>
        `${player}'s guess ${plainly(data.number)} (${plainly(data.guess)})`,
      TurnEnded: ({ player }) => `the end of ${player}'s turn`,
      ContestEnded: () => 'the end of the contest',
    },
    fields: {
      players: 'list of players',
      league: 'league',
      seat: 'seat number',
      number: 'attempt number',
      guess: 'guess',
      status: 'result',
      elapsedMs: 'time taken',
      byHost: 'claim that the host ended it',
    },
    refusals: {
      INVALID_GUESS: 'is not a guess that the rules allow',
      NOT_YOUR_TURN: 'comes out of turn',
      TURN_NOT_STARTED: 'comes before that turn had started',
      TURN_ALREADY_STARTED: 'comes a second time',
      TURN_OVER: 'comes after that turn had ended',
    },
    secret: (player) => `${player}'s secret`,
    hint: asCwp,
  },

  mentions: ({ type, data }) => {
    if (type === 'PlayersRegistered') return data.players;
    return type === 'PlayerJoined' || type === 'TurnEnded' ? [data] : [];
  },

  allows: (secret) => SECRETS.includes(secret),

  reopen: ({ event: { type, data } }) => {
    if (type !== 'PlayersRegistered') throw new Error(`A contest cannot open with ${type}.`);
    const ranked = isRanked(data, !isPractice(data.rules));
    const players = data.players.map((each, index) => ({ ...each, seat: index + 1 }));
    return (
      refuseCount(players.length) ?? refuseRules(data.rules) ?? [{ type, data: { ...data, ranked, players } }]
    );
  },

  // A seat's own token can make any of its moves. Only a forfeit records whose token it was.
  commandFor: ({ type, data }) => {
    if (type === 'PlayerJoined') return { type: 'SeatGuest', by: 'invite', name: data.name };
    if (type === 'TurnStarted') return { type: 'StartTurn', by: data.seat, seat: data.seat };
    if (type === 'GuessSubmitted')
      return { type: 'SubmitGuess', by: data.seat, seat: data.seat, guess: data.guess };
    if (type !== 'TurnEnded' || data.status !== 'FORFEITED') return null;
    return { type: 'ForfeitTurn', by: data.byHost ? 'host' : data.seat, seat: data.seat };
  },

  dealer: (context, contest) => {
    const { type, data } = context.event;
    return {
      deal: () => (type === 'PlayerJoined' ? data.commitment : ''),
      hint: (seat, guess) =>
        auditedHint(context, guess, {
          seat,
          numbers: SECRETS,
          clues: cluesIn(turnAt(contest, seat).attempts),
          hint: type === 'GuessSubmitted' ? data.hint : null,
        }),
      open: (seat) => context.open(seat),
    };
  },
};
