import stringWidth from 'string-width';
import { styled, type Line } from './player-io.js';

export interface Column {
  readonly title: string;
  readonly right?: boolean;
}

const GAP = '  ';

/** A table whose columns line up by the cells that text takes on a terminal: two for a wide character. */
export function inColumns(columns: readonly Column[], rows: readonly (readonly string[])[]): Line[] {
  const all = [columns.map(({ title }) => title), ...rows];
  const widths = columns.map((_, at) => Math.max(...all.map((row) => stringWidth(row[at] ?? ''))));
  const lines = all.map((row) =>
    row
      .map((cell, at) => {
        const room = ' '.repeat((widths[at] ?? 0) - stringWidth(cell));
        return columns[at]?.right ? room + cell : cell + room;
      })
      .join(GAP)
      .trimEnd(),
  );
  return lines.map((line, index) => (index === 0 ? styled('bold', line) : line));
}
