import { counted } from '../../games/domain/words.js';
import { boardIn, drawn, masked } from './board.js';
import type { PairsEvent } from './events.js';
import type { Pairs } from './state.js';

/** An event as a spectator is told it. `pairs` is as the event left it. */
export function tell({ playerName, revealed }: Pairs, { type, data }: PairsEvent): string[] {
  switch (type) {
    case 'PairsStarted':
      return [
        `${playerName} starts a game of pairs, with ${counted(data.rules.maxGuesses, 'guess', 'guesses')}.`,
      ];
    case 'CellRevealed': {
      const matches = revealed.filter(({ value }) => value === data.value).length > 1;
      const verdict = revealed.length === 1 ? 'for free' : matches ? 'a match' : 'no match';
      return [
        `${playerName} reveals row ${data.row}, column ${data.column}: ${data.value}, ${verdict}.`,
        ...drawn(masked(revealed)),
      ];
    }
    case 'PairsEnded': {
      const ending = {
        WON: `${playerName} wins`,
        LOST: `${playerName} loses`,
        ABANDONED: 'The game is abandoned',
      };
      return [`${ending[data.outcome]}. The whole board was:`, ...drawn(boardIn(data.secret))];
    }
  }
}
