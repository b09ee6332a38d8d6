import type { Decision } from '../../event-sourcing/domain/decider.js';
import { gameDeadline } from '../../games/domain/deadlines.js';
import type { DeadlineCommand, GameDecider, Sent } from '../../games/domain/game-decider.js';
import { noSuchGame, type Game } from '../../games/domain/game.js';
import { Refusal } from '../../refusal.js';
import { contestDealer, type ContestDealer } from './dealer.js';
import type { ContestEvent } from './events.js';
import { contestEvidence } from './evidence.js';
import { contestGo } from './go.js';
import { resultsOf } from './ranking.js';
import { offerRematch, type RematchCommand } from './rematch.js';
import { joinContest, registerPlayers, seatGuest, type RegisterCommand } from './seating.js';
import { roles, seatsOf, turnFor, type TurnCommand } from './seats.js';
import { evolve, searchOf, turnAt, type Contest } from './state.js';
import { tell } from './story.js';
import { abandon, forfeitTurn, startTurn, submitGuess, timeOut, timeOutAt } from './turns.js';

export type ContestCommand =
  | RegisterCommand
  | RematchCommand
  | { readonly type: 'JoinContest'; readonly name: string }
  // For audits, which do not judge names: what Unicode counts as one character changes with its versions.
  | { readonly type: 'SeatGuest'; readonly name: string }
  | (TurnCommand & { readonly type: 'StartTurn' | 'ForfeitTurn' })
  | (TurnCommand & { readonly type: 'SubmitGuess'; readonly guess: string });

export type ContestGame = Game<Contest, ContestEvent>;

export const contestDecider: GameDecider<Contest, ContestEvent, ContestCommand, ContestDealer> = {
  kind: 'CONTEST',
  opensWith: 'PlayersRegistered',
  decide,
  evolve,
  deadline: (contest, updatedAt) => gameDeadline(contest, updatedAt, timeOutAt(contest)),
  dealer: contestDealer,
  roles,
  seatsOf,
  seatFor,
  hasStarted: (contest, seat) => turnAt(contest, seat).startedAt !== null,
  results: resultsOf,
  go: contestGo,
  evidence: contestEvidence,
  tell,
  searchOf,
};

function decide(
  contest: Contest | undefined,
  command: Sent<ContestCommand> | DeadlineCommand,
  now: number,
  dealer: ContestDealer,
): Decision<ContestEvent> {
  if (command.type === 'RegisterPlayers') return registerPlayers(command, dealer);
  if (command.type === 'OfferRematch') return offerRematch(command, dealer);
  if (!contest) return noSuchGame('CONTEST');

  const context = { contest, dealer, now };
  if (command.type === 'JoinContest') return joinContest(contest, command.name, dealer);
  if (command.type === 'SeatGuest') return seatGuest(contest, command.name, dealer);
  if (command.type === 'TimeOut') return timeOut(context);
  if (command.type === 'Abandon') return abandon(context);

  const turn = turnFor(contest, command);
  if (turn instanceof Refusal) return turn;
  switch (command.type) {
    case 'StartTurn':
      return startTurn(context, turn);
    case 'SubmitGuess':
      return submitGuess(context, turn, command.guess);
    case 'ForfeitTurn':
      return forfeitTurn(context, turn, command.by === 'host');
  }
}

function seatFor(contest: Contest, command: Sent<ContestCommand>): number | Refusal | null {
  if (!('seat' in command)) return null;
  const turn = turnFor(contest, command);
  return turn instanceof Refusal ? turn : turn.seat;
}
