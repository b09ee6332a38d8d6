import type { Decision } from '../../event-sourcing/domain/decider.js';
import type { DomainEvent } from '../../event-sourcing/domain/event.js';
import type { CreateGame, DeadlineCommand, Role, Sent } from '../../games/domain/game-decider.js';
import { noSuchGame } from '../../games/domain/game.js';
import { HOST_SEAT } from '../../games/domain/seating.js';
import type { GameOptions } from '../../games/domain/terms.js';
import { MOST_MATCH_EVENTS } from '../../games/domain/transcript.js';
import { counted } from '../../games/domain/words.js';
import { refuse, Refusal } from '../../refusal.js';
import type { MatchDealer } from './dealer.js';
import type { Followed, MatchEnding, MatchEvent } from './events.js';
import { LARGEST_MATCH_BYTES } from './limits.js';
import type { Consequence } from './rules.js';
import { bytesOf, evolve, type Match } from './state.js';

// For the last event, and the players' tokens and ids.
const SPARE_BYTES = 20_000;

interface MatchOptions extends GameOptions {
  readonly game: string;
  readonly name: string;
  /** Given for a go. Otherwise it is the highest. */
  readonly rulesVersion?: number | undefined;
  readonly turnSeconds?: number | null;
}
type Create = CreateGame<'CreateMatch', MatchOptions>;
interface Join {
  readonly type: 'JoinMatch';
  readonly name: string;
  readonly entropy: string;
}
interface MakeMove {
  readonly type: 'MakeMove';
  readonly move: string;
  readonly data: unknown;
}

export type MatchCommand =
  | Create
  | Join
  | { readonly type: 'StartMatch'; readonly entropy: string }
  | MakeMove
  | { readonly type: 'ResignMatch' }
  | { readonly type: 'CloseMatch' };

export function decide(
  match: Match | undefined,
  command: Sent<MatchCommand> | DeadlineCommand,
  _now: number,
  dealer: MatchDealer,
): Decision<DomainEvent> {
  if (command.type === 'CreateMatch') return create(command, dealer);
  if (!match) return noSuchGame('MATCH');
  switch (command.type) {
    case 'JoinMatch':
      return join(match, command, dealer);
    case 'StartMatch':
      return start(match, seatOf(command.by), command.entropy, dealer);
    case 'MakeMove':
      return makeMove(match, seatOf(command.by), command, dealer);
    case 'ResignMatch': {
      const seat = seatOf(command.by);
      const points = match.started ? dealer.forfeit(match, seat) : noPoints(match);
      return points instanceof Refusal ? points : [end('RESIGNED', points, dealer, seat)];
    }
    case 'CloseMatch':
      return match.turnSeconds === null
        ? refuse('FORBIDDEN', "Only a tournament's match can be closed.")
        : [end('RESIGNED', noPoints(match), dealer)];
    case 'TimeOut':
      return [end('TIMED_OUT', noPoints(match), dealer)];
    case 'Abandon':
      return [end('ABANDONED', noPoints(match), dealer)];
  }
}

/** A token plays only its own seat, the host's too. */
export function seatOf(role: Role): number {
  return typeof role === 'number' ? role : HOST_SEAT;
}

function create({ options, idleSeconds }: Create, dealer: MatchDealer): Decision<MatchEvent> {
  const terms = dealer.create(options.game, options.rulesVersion);
  if (terms instanceof Refusal) return terms;
  const playerName = dealer.readName(options.name, []);
  if (playerName instanceof Refusal) return playerName;
  const { listed, turnSeconds } = options;
  const data = { playerName, listed, idleSeconds, ...terms, ...(turnSeconds ? { turnSeconds } : {}) };
  return [{ type: 'MatchCreated', data }];
}

function join(match: Match, { name, entropy }: Join, dealer: MatchDealer): Decision<MatchEvent> {
  const seats = dealer.seats(match);
  if (seats instanceof Refusal) return seats;
  if (match.started)
    return refuse('TURN_ALREADY_STARTED', 'This match has started. Watch it, or start another.');
  const seat = match.playerNames.length + 1;
  if (seat > seats.max)
    return refuse('INVALID_PLAYER_COUNT', `This match is full: it has ${counted(seats.max, 'seat')}.`);
  const playerName = refuseEntropy(entropy) ?? dealer.readName(name, match.playerNames);
  return playerName instanceof Refusal
    ? playerName
    : [{ type: 'SeatTaken', data: { seat, playerName, entropy } }];
}

function start(match: Match, seat: number, entropy: string, dealer: MatchDealer): Decision<DomainEvent> {
  if (seat !== HOST_SEAT) return refuse('FORBIDDEN', 'Only the host can start the match.');
  const seats = dealer.seats(match);
  if (seats instanceof Refusal) return seats;
  if (match.started) return refuse('TURN_ALREADY_STARTED', 'This match has started already.');
  const { length } = match.playerNames;
  if (length < seats.min)
    return refuse(
      'INVALID_PLAYER_COUNT',
      `This game needs ${seats.min} players, and has ${length}. Invite more.`,
    );

  const started = ({ followedBy }: Followed): MatchEvent => ({
    type: 'MatchStarted',
    data: { entropy, followedBy },
  });
  const dealt = refuseEntropy(entropy) ?? dealer.start(evolve(match, started({ followedBy: 0 }), 0));
  return dealt instanceof Refusal ? dealt : withConsequence(match, started, dealt, dealer);
}

function makeMove(
  match: Match,
  seat: number,
  { move, data }: MakeMove,
  dealer: MatchDealer,
): Decision<DomainEvent> {
  if (!match.started) {
    const seats = dealer.seats(match);
    return seats instanceof Refusal
      ? seats
      : refuse('TURN_NOT_STARTED', 'The host has not started the match yet.');
  }
  const number = match.moveCount + 1;
  const played = dealer.play(match, { number, seat, move }, data);
  if (played instanceof Refusal) return played;
  const made = ({ followedBy }: Followed): MatchEvent => ({
    type: 'MoveMade',
    data: { number, seat, move, followedBy, ...played.shown },
  });
  return withConsequence(match, made, played, dealer);
}

/** There is always room left for the end, so that a match that is full can be resigned or abandoned. */
function withConsequence(
  match: Match,
  first: (followed: Followed) => MatchEvent,
  { events, points }: Consequence,
  dealer: MatchDealer,
): Decision<DomainEvent> {
  const all = [first({ followedBy: events.length + (points ? 1 : 0) }), ...events];
  const bytes = all.reduce((sum, event) => sum + bytesOf(event), match.bytes + dealer.sealedBytes());
  if (match.latest.version + all.length >= MOST_MATCH_EVENTS) return tooLong(`${MOST_MATCH_EVENTS} events`);
  if (bytes + SPARE_BYTES > LARGEST_MATCH_BYTES) return tooLong(`${LARGEST_MATCH_BYTES / 1e6} MB`);
  return points ? [...all, end('PLAYED', points, dealer)] : all;
}

function end(
  ending: MatchEnding,
  points: readonly number[],
  dealer: MatchDealer,
  seat: number | null = null,
): MatchEvent {
  return { type: 'MatchEnded', data: { ending, seat, points, ...dealer.reveal() } };
}

function noPoints({ playerNames }: Match): number[] {
  return playerNames.map(() => 0);
}

function refuseEntropy(entropy: string): Refusal | null {
  return /^[0-9a-f]{32}$/.test(entropy)
    ? null
    : refuse('INVALID_ARGUMENT', 'entropy must be 32 random lower-case hex digits.');
}

function tooLong(limit: string): Refusal {
  return refuse(
    'LIMIT_EXCEEDED',
    `A match may have at most ${limit}, and this would pass that. It can still be resigned.`,
  );
}
