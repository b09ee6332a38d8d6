import type { Draw } from '../../games/domain/vault.js';
import { Refusal, refuse, refuseOutside } from '../../refusal.js';

export const SIDE = 5;
export const CELLS: number = SIDE * SIDE;
export const HIGHEST = 25;
const HIDDEN = -1;

export type Board = readonly (readonly number[])[];

export interface Place {
  readonly row: number;
  readonly column: number;
}

export interface Cell extends Place {
  readonly value: number;
}

/** Each cell is drawn by itself, row by row, which is the order that seeded boards depend on. */
export function drawBoard(draw: Draw): Board {
  return boardOf(() => draw(HIGHEST) + 1);
}

export function checkBoard(board: Board): Board | Refusal {
  if (board.length !== SIDE) {
    return refuse('INVALID_ARGUMENT', `board must have ${SIDE} rows, not ${board.length}.`);
  }
  for (const [row, values] of board.entries()) {
    if (values.length !== SIDE) {
      return refuse('INVALID_ARGUMENT', `board[${row}] must have ${SIDE} numbers, not ${values.length}.`);
    }
    for (const [column, value] of values.entries()) {
      const outside = refuseOutside(`board[${row}][${column}]`, value, 1, HIGHEST);
      if (outside) return outside;
    }
  }
  return board;
}

/** The board as it is committed to and published. */
export function asSecret(board: Board): string {
  return board.flat().join(',');
}

export function boardIn(secret: string): Board {
  return boardOf((place) => valueAt(secret, place));
}

/** Whether a text is a board, written just as a secret is. */
export function isBoard(secret: string): boolean {
  const board = checkBoard(boardIn(secret));
  return !(board instanceof Refusal) && asSecret(board) === secret;
}

export function valueAt(secret: string, { row, column }: Place): number {
  return Number(secret.split(',', CELLS)[row * SIDE + column]);
}

export function isOnBoard({ row, column }: Place): boolean {
  return [row, column].every((index) => Number.isInteger(index) && index >= 0 && index < SIDE);
}

export function cellAt(cells: readonly Cell[], { row, column }: Place): Cell | undefined {
  return cells.find((cell) => cell.row === row && cell.column === column);
}

/** The board as the player sees it. */
export function masked(revealed: readonly Cell[]): Board {
  return boardOf((place) => cellAt(revealed, place)?.value ?? HIDDEN);
}

/** The board as lines of text, with the numbers of its rows and columns. */
export function drawn(board: Board): string[] {
  const cells = (values: readonly number[]): string => values.map((value) => `${value}`.padStart(4)).join('');
  return [
    `   ${cells(board.map((_, column) => column))}`,
    `  +${'-'.repeat(4 * SIDE)}`,
    ...board.map((values, row) => `${row} |${cells(values)}`),
  ];
}

function boardOf(valueOf: (place: Place) => number): Board {
  return Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: SIDE }, (_, column) => valueOf({ row, column })),
  );
}
