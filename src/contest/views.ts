import { gameFields, hintView, secretView } from '../games/views.js';
import type * as Schema from '../schema.generated.js';
import type { ContestGame } from './domain/decider.js';
import { rankingOf, type RankedScore } from './domain/ranking.js';
import { attemptAt, openTurns, turnAt, type Attempt } from './domain/state.js';

export function contestView(
  game: ContestGame,
  id: string = game.streamId,
): Schema.Contest & { __typename: 'Contest' } {
  const { state } = game;
  return {
    __typename: 'Contest',
    ...gameFields(game, id),
    kind: 'CONTEST',
    rules: state.rules,
    league: state.league,
    currentSeat: openTurns(state)[0]?.seat ?? null,
    turns: state.turns.map(({ seat }) => turnView(game, seat, id)),
    ranking: rankingView(rankingOf(state), id),
  };
}

export function turnView({ state, streamId }: ContestGame, seat: number, id: string = streamId): Schema.Turn {
  const { playerName, status, commitment, opening, attempts, startedAt, deadline, elapsedMs } = turnAt(
    state,
    seat,
  );
  return {
    id: `${id}:turn:${seat}`,
    seat,
    playerName,
    status,
    secret: secretView(commitment, opening),
    attempts: attempts.map((attempt) => attemptView(attempt, id)),
    attemptsLeft: state.rules.maxAttempts - attempts.length,
    startedAt,
    deadline,
    elapsedMs,
  };
}

export function attemptView(
  { seat, playerName, number, guess, hint, madeAt }: Attempt,
  id: string,
): Schema.Attempt {
  return {
    id: `${id}:attempt:${seat}:${number}`,
    seat,
    playerName,
    number,
    guess,
    hint: hint && hintView(hint),
    madeAt,
  };
}

export function rankingView(ranking: readonly RankedScore[], id: string): Schema.Standing[] {
  return ranking.map((standing) => ({ id: `${id}:standing:${standing.seat}`, ...standing }));
}

export function eventField(game: ContestGame, id: string): object {
  const { state, event } = game;
  switch (event.type) {
    case 'PlayersRegistered':
      return { playerNames: state.playerNames };
    case 'PlayerJoined':
    case 'TurnStarted':
    case 'TurnEnded':
      return { turn: turnView(game, event.data.seat, id) };
    case 'GuessSubmitted':
      return { attempt: attemptView(attemptAt(state, event.data), id) };
    case 'ContestEnded':
      return { ranking: rankingView(rankingOf(state), id) };
  }
}
