import { gameFields, secretView } from '../games/views.js';
import type * as Schema from '../schema.generated.js';
import { masked } from './domain/board.js';
import type { PairsGame } from './domain/decider.js';
import { guessesLeft, matchOf } from './domain/state.js';

export function pairsView(
  game: PairsGame,
  id: string = game.streamId,
): Schema.Pairs & { __typename: 'Pairs' } {
  const { state } = game;
  return {
    __typename: 'Pairs',
    ...gameFields(game, id),
    kind: 'PAIRS',
    rules: state.rules,
    board: masked(state.revealed),
    revealed: state.revealed,
    guessesLeft: guessesLeft(state),
    outcome: state.outcome,
    match: matchOf(state),
    secret: secretView(state.commitment, state.opening),
  };
}

export function eventField({ state, event }: PairsGame): object {
  switch (event.type) {
    case 'PairsStarted':
      return { playerNames: state.playerNames };
    case 'CellRevealed':
      return { cell: event.data };
    case 'PairsEnded':
      return { outcome: event.data.outcome };
  }
}
