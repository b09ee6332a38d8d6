import type { Decider, Decision, Lapse, Sent } from '../../games/domain/game-decider.js';
import type { Game } from '../../event-sourcing/domain/stream.js';
import { Refusal } from '../../refusal.js';
import { contestDealer, type ContestDealer } from './dealer.js';
import type { ContestEvent } from './events.js';
import { contestEvidence } from './evidence.js';
import { resultsOf } from './ranking.js';
import { joinContest, seatGuest } from './seating.js';
import { roles, seatsOf, turnFor, type TurnCommand } from './seats.js';
import { evolve, searchOf, type Contest } from './state.js';
import { tell } from './story.js';
import { abandon, deadline, forfeitTurn, startTurn, submitGuess, timeOut } from './turns.js';

export type ContestCommand =
  | { readonly type: 'JoinContest'; readonly name: string }
  // For audits, which do not judge names: what Unicode counts as one character changes with its versions.
  | { readonly type: 'SeatGuest'; readonly name: string }
  | (TurnCommand & { readonly type: 'StartTurn' | 'ForfeitTurn' })
  | (TurnCommand & { readonly type: 'SubmitGuess'; readonly guess: string });

export type ContestGame = Game<Contest, ContestEvent>;

export const contestDecider: Decider<Contest, ContestEvent, ContestCommand, ContestDealer> = {
  kind: 'CONTEST',
  opensWith: 'PlayersRegistered',
  evolve,
  decide,
  dealer: contestDealer,
  deadline,
  roles,
  seatsOf,
  seatFor,
  results: resultsOf,
  evidence: contestEvidence,
  tell,
  searchOf,
};

function decide(
  contest: Contest,
  command: Sent<ContestCommand> | Lapse,
  dealer: ContestDealer,
  now: number,
): Decision<ContestEvent> {
  const table = { contest, dealer, now };
  if (command.type === 'JoinContest') return joinContest(contest, command.name, dealer);
  if (command.type === 'SeatGuest') return seatGuest(contest, command.name, dealer);
  if (command.type === 'TimeOut') return timeOut(table);
  if (command.type === 'Abandon') return abandon(table);

  const turn = turnFor(contest, command);
  if (turn instanceof Refusal) return turn;
  switch (command.type) {
    case 'StartTurn':
      return startTurn(table, turn);
    case 'SubmitGuess':
      return submitGuess(table, turn, command.guess);
    case 'ForfeitTurn':
      return forfeitTurn(table, turn, command.by === 'host');
  }
}

function seatFor(contest: Contest, command: Sent<ContestCommand>): number | Refusal | null {
  if (!('seat' in command)) return null;
  const turn = turnFor(contest, command);
  return turn instanceof Refusal ? turn : turn.seat;
}
