import { contestDecider } from '../../../src/contest/domain/decider.js';
import { duelDecider } from '../../../src/duel/domain/decider.js';
import { isKind, type Game } from '../../../src/games/domain/game.js';
import { SIDE } from '../../../src/pairs/domain/board.js';
import { pairsDecider } from '../../../src/pairs/domain/decider.js';

const [COMPUTER_BOARD, PLAYER_BOARD] = [0, 1];
const NEWEST = -1;

/** Scrolls the page as little as it takes to show what the game's last event changed. */
export function scrollToMove(position: HTMLElement, game: Game): void {
  const move = locateMove(game);
  const board = position.querySelectorAll('[role=group]')[move.board];
  const item = Array.from(board?.querySelectorAll('.row, .playing-card') ?? []).at(move.item);
  // Of a board that is taller than the screen, the row matters most.
  for (const each of [board?.firstElementChild, board, item]) each?.scrollIntoView({ block: 'nearest' });
}

export function isInView(element: HTMLElement): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Which board an event changed, and which of its rows or cards, counting from 0. */
function locateMove(game: Game): { board: number; item: number } {
  if (isKind(game, contestDecider)) {
    const { data } = game.event;
    return { board: 'seat' in data ? data.seat - 1 : 0, item: NEWEST };
  }
  if (isKind(game, duelDecider)) {
    const { type, data } = game.event;
    const round = type === 'HintsCorrected' ? data.corrections[0]?.round : undefined;
    return {
      board: type === 'PlayerGuessed' ? PLAYER_BOARD : COMPUTER_BOARD,
      item: round ? round - 1 : NEWEST,
    };
  }
  const card = isKind(game, pairsDecider) ? game.state.revealed.at(-1) : undefined;
  return { board: 0, item: card ? card.row * SIDE + card.column : 0 };
}
