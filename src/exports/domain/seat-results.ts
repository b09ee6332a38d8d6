import { contestDecider } from '../../contest/domain/decider.js';
import { pointsFor } from '../../contest/domain/points.js';
import { duelDecider } from '../../duel/domain/decider.js';
import { isKind, type Game } from '../../games/domain/game.js';
import { scoreOfGo } from '../../games/domain/go.js';
import { seatingOf } from '../../games/domain/seating.js';
import { asMatchEvent } from '../../matches/domain/events.js';
import type { Match, Step } from '../../matches/domain/state.js';
import { pairsDecider } from '../../pairs/domain/decider.js';
import { guessesMade } from '../../pairs/domain/state.js';

export interface SeatResult {
  readonly outcome: string | null;
  readonly moves: number;
  /** Null where the game has none. */
  readonly points: number | null;
}

/** By seat, for a finished game. */
export function seatResultsOf(game: Game): SeatResult[] {
  if (isKind(game, contestDecider)) {
    const points = seatingOf(game).arranged ? pointsFor(scoreOfGo(game)).points : null;
    return game.state.turns.map(({ status, attempts }) => ({
      outcome: status,
      moves: attempts.length,
      points,
    }));
  }
  if (isKind(game, duelDecider)) {
    const { winner, ending, playerGuesses } = game.state;
    const outcome = ending !== 'FOUND' ? ending : winner === 'PLAYER' ? 'WON' : 'LOST';
    return [{ outcome, moves: playerGuesses.length, points: null }];
  }
  if (isKind(game, pairsDecider))
    return [{ outcome: game.state.outcome, moves: guessesMade(game.state), points: null }];
  return matchResults(game.state as Match);
}

function matchResults({ playerNames, end, latest }: Match): SeatResult[] {
  const movers: number[] = [];
  for (let step: Step | null = latest; step; step = step.previous) {
    const event = asMatchEvent(step.event);
    if (event?.type === 'MoveMade') movers.push(event.data.seat);
  }
  return playerNames.map((_, index) => ({
    outcome: end?.ending ?? null,
    moves: movers.filter((seat) => seat === index + 1).length,
    points: end?.points[index] ?? null,
  }));
}
