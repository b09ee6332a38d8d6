import type { GameState } from '../../games/domain/game-decider.js';
import type { Search } from '../../games/domain/review.js';
import type { Opening } from '../../games/domain/vault.js';
import type { ContestEvent, ContestRules, Ending, Guess, Player } from './events.js';

export interface Contest extends GameState {
  readonly rules: ContestRules;
  readonly turns: readonly Turn[];
}

export type TurnStatus = 'WAITING' | 'PLAYING' | Ending;

export interface Turn {
  readonly seat: number;
  readonly playerName: string;
  /** Took the seat with the invite code, so the host may not play it. */
  readonly joined: boolean;
  readonly status: TurnStatus;
  readonly commitment: string;
  readonly opening: Opening | null;
  readonly attempts: readonly Attempt[];
  readonly startedAt: number | null;
  readonly deadline: number | null;
  readonly elapsedMs: number | null;
}

export interface Attempt extends Guess {
  readonly playerName: string;
  readonly madeAt: number;
}

export function evolve(contest: Contest | undefined, { type, data }: ContestEvent, at: number): Contest {
  if (type === 'PlayersRegistered') {
    const { players, ...terms } = data;
    const turns = players.map((player) => newTurn(player, false));
    return Object.assign(terms, { turns, playerNames: players.map(({ name }) => name), over: false });
  }
  if (!contest) throw new Error(`A contest cannot open with ${type}.`);

  switch (type) {
    case 'PlayerJoined':
      return {
        ...contest,
        turns: [...contest.turns, newTurn(data, true)],
        playerNames: [...contest.playerNames, data.name],
      };
    case 'TurnStarted': {
      const { turnSeconds } = contest.rules;
      const deadline = turnSeconds === null ? null : at + turnSeconds * 1000;
      return changeTurn(contest, data.seat, { status: 'PLAYING', startedAt: at, deadline });
    }
    case 'GuessSubmitted': {
      const { attempts, playerName } = turnAt(contest, data.seat);
      const { seat, number, guess, hint } = data;
      return changeTurn(contest, seat, {
        attempts: [...attempts, { seat, number, guess, hint, playerName, madeAt: at }],
      });
    }
    case 'TurnEnded': {
      const { seat, status, elapsedMs, secret, salt } = data;
      return changeTurn(contest, seat, { status, elapsedMs, opening: { secret, salt } });
    }
    case 'ContestEnded':
      return { ...contest, over: true };
  }
}

export function turnAt(contest: Contest, seat: number): Turn {
  const turn = contest.turns[seat - 1];
  if (!turn) throw new Error(`The contest has no seat ${seat}.`);
  return turn;
}

export function attemptAt(contest: Contest, { seat, number }: Guess): Attempt {
  const attempt = turnAt(contest, seat).attempts[number - 1];
  if (!attempt) throw new Error(`Seat ${seat} has no attempt ${number}.`);
  return attempt;
}

export function hasEnded({ status }: { readonly status: TurnStatus }): boolean {
  return status !== 'WAITING' && status !== 'PLAYING';
}

/** The turns that have not ended, by seat. The first is the current one. */
export function openTurns(contest: Contest): Turn[] {
  return contest.turns.filter((turn) => !hasEnded(turn));
}

export function searchOf(contest: Contest, seat: number): Search | null {
  const { opening, attempts } = turnAt(contest, seat);
  const { allowRepeatsInGuess } = contest.rules;
  const guesses = attempts.map(({ guess }) => guess);
  return opening && { secret: opening.secret, guesses, allowLeadingZero: false, allowRepeatsInGuess };
}

function newTurn({ seat, name, commitment }: Player, joined: boolean): Turn {
  return {
    seat,
    playerName: name,
    joined,
    status: 'WAITING',
    commitment,
    opening: null,
    attempts: [],
    startedAt: null,
    deadline: null,
    elapsedMs: null,
  };
}

function changeTurn(contest: Contest, seat: number, change: Partial<Turn>): Contest {
  return { ...contest, turns: contest.turns.with(seat - 1, { ...turnAt(contest, seat), ...change }) };
}
