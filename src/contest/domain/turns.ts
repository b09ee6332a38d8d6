import type { Decision } from '../../event-sourcing/domain/decider.js';
import { isSolved } from '../../games/domain/hint.js';
import { readGuess } from '../../games/domain/numbers.js';
import { Refusal, refuse } from '../../refusal.js';
import type { ContestDealer } from './dealer.js';
import type { ContestEvent, Ending } from './events.js';
import { hasEnded, openTurns, type Contest, type Turn } from './state.js';

export interface DecisionContext {
  readonly contest: Contest;
  readonly dealer: ContestDealer;
  readonly now: number;
}

export function startTurn({ contest }: DecisionContext, turn: Turn): Decision<ContestEvent> {
  if (hasEnded(turn)) return turnOver(turn);
  if (turn.status === 'PLAYING') {
    return refuse('TURN_ALREADY_STARTED', `${turn.playerName} has already started. Make a guess.`);
  }
  const [current = turn] = openTurns(contest);
  if (contest.rules.order === 'IN_TURN' && current !== turn) {
    return refuse(
      'NOT_YOUR_TURN',
      `It is ${current.playerName}'s turn (seat ${current.seat}). Wait for it to end.`,
    );
  }
  return [{ type: 'TurnStarted', data: { seat: turn.seat } }];
}

export function submitGuess(context: DecisionContext, turn: Turn, typed: string): Decision<ContestEvent> {
  if (hasEnded(turn)) return turnOver(turn);
  if (turn.status === 'WAITING') {
    return refuse('TURN_NOT_STARTED', `${turn.playerName} has not started yet. Start the turn, then guess.`);
  }
  const { allowRepeatsInGuess, maxAttempts } = context.contest.rules;
  const guess = readGuess(typed, { allowRepeatsInGuess });
  if (guess instanceof Refusal) return guess;

  const { seat } = turn;
  const number = turn.attempts.length + 1;
  const hint = context.dealer.hint(seat, guess);
  const failed = number === maxAttempts && !isSolved(hint);
  const guessed: ContestEvent = {
    type: 'GuessSubmitted',
    data: { seat, number, guess, hint: failed ? null : hint },
  };
  if (failed) return [guessed, ...end(context, [turn], 'FAILED')];
  if (isSolved(hint)) return [guessed, ...end(context, [turn], 'SOLVED')];
  return [guessed];
}

export function forfeitTurn(context: DecisionContext, turn: Turn, byHost: boolean): Decision<ContestEvent> {
  return hasEnded(turn) ? turnOver(turn) : end(context, [turn], 'FORFEITED', byHost);
}

export function timeOut(context: DecisionContext): ContestEvent[] {
  const late = openTurns(context.contest).filter(
    ({ deadline }) => deadline !== null && deadline <= context.now,
  );
  return end(context, late, 'TIMED_OUT');
}

export function abandon(context: DecisionContext): ContestEvent[] {
  return end(context, openTurns(context.contest), 'ABANDONED');
}

/** When the first running clock runs out. */
export function timeOutAt(contest: Contest): number | null {
  const deadlines = openTurns(contest).flatMap((turn) => turn.deadline ?? []);
  return deadlines.length > 0 ? Math.min(...deadlines) : null;
}

/** Ends these turns, publishing their secrets, and the contest too if they were its last. */
function end(
  { contest, dealer, now }: DecisionContext,
  turns: Turn[],
  status: Ending,
  byHost = false,
): ContestEvent[] {
  const events = turns.map(({ seat, startedAt }): ContestEvent => {
    const { secret, salt } = dealer.open(seat);
    const elapsedMs = startedAt === null ? null : now - startedAt;
    return { type: 'TurnEnded', data: { seat, status, elapsedMs, byHost, secret, salt } };
  });
  return turns.length === openTurns(contest).length
    ? [...events, { type: 'ContestEnded', data: {} }]
    : events;
}

function turnOver(turn: Turn): Refusal {
  const why = turn.status === 'TIMED_OUT' ? 'has run out of time' : 'is over';
  return refuse('TURN_OVER', `${turn.playerName}'s turn ${why}. The ranking shows how it stands.`);
}
