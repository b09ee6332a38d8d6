import { asCwp, asPlusMinus, wrongIn, type Hint } from '../../../src/games/domain/hint.js';
import { counted } from '../../../src/games/domain/words.js';
import type { GameFragment } from '../api/operations.generated.js';
import { progressOf, ranked } from '../contest/progress.js';
import { dailyDateOf } from '../daily/dates.js';
import { BASE_PATH } from '../site.js';

/** A result to paste in a chat. It has no guess, secret or cell, and no link to a page that shows them. */
export function resultText(game: GameFragment): string {
  const date = dailyDateOf(game);
  return [
    `Cowbell ${date ? `daily ${date}` : game.__typename.toLowerCase()}`,
    ...linesOf(game),
    location.origin + BASE_PATH,
  ].join('\n');
}

function linesOf(game: GameFragment): string[] {
  const name = game.playerNames.join();
  switch (game.__typename) {
    case 'Contest':
      return ranked(game).flatMap(({ rank, turn }) => [
        `${game.turns.length > 1 && rank !== null ? `${rank}. ` : ''}${turn.playerName}: ${progressOf(turn)}`,
        ...turn.attempts.map(({ hint }) => pegs(hint, asCwp)),
      ]);
    case 'Duel': {
      const rounds = counted(
        Math.max(game.playerGuesses.length, game.computerGuesses.length),
        'round',
        'rounds',
      );
      return [
        `${name} ${game.winner === 'PLAYER' ? 'beat' : 'lost to'} the ${game.rules.level.toLowerCase()} computer in ${rounds}`,
        ...game.playerGuesses.map(({ hint }) => pegs(hint, asPlusMinus)),
      ];
    }
    case 'Match':
      return [
        game.game,
        ...game.playerNames.map((each, index) => `${each}: ${counted(game.points?.[index] ?? 0, 'point')}`),
      ];
    case 'Pairs': {
      const [made, won] = [game.rules.maxGuesses - game.guessesLeft, game.outcome === 'WON'];
      return [
        `${name} found ${won ? 'a' : 'no'} pair in ${counted(made, 'guess', 'guesses')}`,
        won ? `${'❌'.repeat(made - 1)}✅` : '❌'.repeat(made),
      ];
    }
  }
}

function pegs(hint: Hint | null, write: (hint: Hint) => string): string {
  if (!hint) return '❌';
  return `${'🟢'.repeat(hint.correct)}${'🟡'.repeat(hint.misplaced)}${'⚪'.repeat(wrongIn(hint))} ${write(hint)}`;
}
