import type { Role, Sent } from '../../games/domain/game-decider.js';
import { refuse, refuseOutside, type Refusal } from '../../refusal.js';
import { openTurns, turnAt, type Contest, type Turn } from './state.js';

/** A command about one turn, with the seat that it names, if any. */
export interface TurnCommand {
  readonly type: 'StartTurn' | 'SubmitGuess' | 'ForfeitTurn';
  readonly seat: number | null;
}

export function roles(contest: Contest): Role[] {
  return ['host', 'invite', ...contest.turns.map(({ seat }) => seat)];
}

export function seatsOf(contest: Contest, role: Role): number[] {
  return contest.turns.filter((turn) => playsFor(role, turn)).map(({ seat }) => seat);
}

/** The turn that a command is about, if its sender may act on it. */
export function turnFor(contest: Contest, command: Sent<TurnCommand>): Turn | Refusal {
  const { type, by } = command;
  const seat = command.seat ?? impliedSeat(contest, command);
  if (seat === undefined) {
    return refuse(
      'SEAT_REQUIRED',
      `The host's token plays for several seats. Give a seat from 1 to ${contest.turns.length}.`,
    );
  }
  const noSuchSeat = refuseOutside('seat', seat, 1, contest.turns.length);
  if (noSuchSeat) return noSuchSeat;

  const turn = turnAt(contest, seat);
  if (playsFor(by, turn)) return turn;
  if (by !== 'host') return refuse('FORBIDDEN', `This token plays for seat ${by} alone, not seat ${seat}.`);
  // The host can end a guest's turn, or a guest who walks away would hold everyone up.
  if (type === 'ForfeitTurn') return turn;
  return refuse(
    'FORBIDDEN',
    `${turn.playerName} joined with a token of their own. The host can only forfeit seat ${seat}.`,
  );
}

function playsFor(role: Role, turn: Turn): boolean {
  return role === 'host' ? !turn.joined : role === turn.seat;
}

function impliedSeat(contest: Contest, { type, by }: Sent<TurnCommand>): number | undefined {
  if (typeof by === 'number') return by;
  const ambiguous =
    contest.turns.length > 1 && (type === 'ForfeitTurn' || contest.rules.order === 'SIMULTANEOUS');
  return ambiguous ? undefined : openTurns(contest)[0]?.seat;
}
