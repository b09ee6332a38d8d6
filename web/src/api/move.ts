import type { VariablesOf } from '@graphql-typed-document-node/core';
import * as operations from './operations.generated.js';

export const MOVES = {
  startTurn: operations.StartTurnDocument,
  submitGuess: operations.SubmitGuessDocument,
  forfeitTurn: operations.ForfeitTurnDocument,
  answerDuelGuess: operations.AnswerDuelGuessDocument,
  submitDuelGuess: operations.SubmitDuelGuessDocument,
  correctDuelHints: operations.CorrectDuelHintsDocument,
  resignDuel: operations.ResignDuelDocument,
  revealCell: operations.RevealCellDocument,
  startMatch: operations.StartMatchDocument,
  makeMove: operations.MakeMoveDocument,
  resignMatch: operations.ResignMatchDocument,
} as const;

export type MoveName = keyof typeof MOVES;

/** What the player chooses of a move's input. */
export type MoveInput<N extends MoveName> = Omit<
  VariablesOf<(typeof MOVES)[N]>['input'],
  'gameId' | 'commandId' | 'seenVersion'
>;

export type MoveOf<N extends MoveName> = {
  [Each in N]: {
    readonly name: Each;
    /** Where in the game it was made: `seat:attempt` in a contest, the round in a duel, `row:column` in pairs. */
    readonly slot: string;
    readonly input: MoveInput<Each> & {
      readonly gameId: string;
      readonly commandId: string;
      readonly seenVersion?: number;
    };
  };
}[N];

export type Move = MoveOf<MoveName>;

export function takesSeenVersion(name: MoveName): boolean {
  return !['startTurn', 'forfeitTurn', 'resignDuel', 'startMatch', 'resignMatch'].includes(name);
}

/** Whether the game has not gone past the place where the move was made. */
export function isStillDue({ name, slot }: Move, game: operations.GameFragment): boolean {
  const [first, attempt] = slot.split(':').filter(Boolean).map(Number);
  if (game.__typename === 'Contest') {
    const made = game.turns.find(({ seat }) => seat === first)?.attempts.length ?? 0;
    return made < (attempt ?? Infinity);
  }
  if (game.__typename !== 'Duel' || name === 'correctDuelHints') return true;
  const made =
    name === 'answerDuelGuess' ? game.computerGuesses.filter(({ hint }) => hint) : game.playerGuesses;
  return made.length < (first ?? Infinity);
}
