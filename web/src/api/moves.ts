import { useEffect, useState } from 'react';
import type { VariablesOf } from '@graphql-typed-document-node/core';
import type { TypedDocumentNode } from 'urql';
import { tab, useStored, type Stored } from '../device/storage.js';
import { client, codeOf, inWords } from './client.js';
import * as operations from './operations.generated.js';

const MOVES = {
  startTurn: operations.StartTurnDocument,
  submitGuess: operations.SubmitGuessDocument,
  forfeitTurn: operations.ForfeitTurnDocument,
  answerDuelGuess: operations.AnswerDuelGuessDocument,
  submitDuelGuess: operations.SubmitDuelGuessDocument,
  correctDuelHints: operations.CorrectDuelHintsDocument,
  resignDuel: operations.ResignDuelDocument,
  revealCell: operations.RevealCellDocument,
};

type Name = keyof typeof MOVES;
type Input<N extends Name> = Omit<VariablesOf<(typeof MOVES)[N]>['input'], 'gameId' | 'commandId'>;

interface Move {
  readonly name: Name;
  /** Which move of that name this is, such as a row or a cell. A second tap on the same one is ignored. */
  readonly slot: string;
  readonly input: { readonly commandId: string };
}

export interface Moves {
  readonly send: <N extends Name>(name: N, slot: string, input: Input<N>) => void;
  readonly isPending: (name: Name, slot: string) => boolean;
  /** The moves of a name that still await their answer. */
  readonly pending: <N extends Name>(name: N) => Input<N>[];
  /** Why the last move was refused; null if it was not. */
  readonly refusal: string | null;
}

/** Stores a move, with its id, before it is sent. So after a reload it is the same command that goes again. */
export function enqueue<N extends Name>(gameId: string, name: N, slot: string, input: Input<N>): void {
  const move = { name, slot, input: { ...input, gameId, commandId: randomId() } };
  outbox(gameId).update((moves) => (has(moves, name, slot) ? moves : [...moves, move]));
}

/** Sends a game's moves one at a time, each until the server has answered it. */
export function useMoves(gameId: string, accept: (game: operations.GameFragment) => void): Moves {
  const moves = useStored(outbox(gameId));
  const [refusal, setRefusal] = useState<string | null>(null);

  const nextId = moves[0]?.input.commandId;
  useEffect(() => {
    const [next] = outbox(gameId).read();
    if (!next) return undefined;
    const document = MOVES[next.name] as TypedDocumentNode<{ reply: { game: operations.GameFragment } }>;
    const sending = client.mutation(document, { input: next.input }).subscribe(({ data, error }) => {
      if (data) accept(data.reply.game);
      // The board itself says that the game is over.
      else if (codeOf(error) !== 'GAME_OVER') setRefusal(inWords(error));
      // Later moves were made in the belief that this one would stand.
      outbox(gameId).update((waiting) => (data ? waiting.slice(1) : []));
    });
    return () => sending.unsubscribe();
  }, [gameId, accept, nextId]);

  return {
    refusal,
    pending: <N extends Name>(name: N) =>
      moves.filter((move) => move.name === name).map(({ input }) => input as unknown as Input<N>),
    isPending: (name, slot) => has(moves, name, slot),
    send: (name, slot, input) => {
      setRefusal(null);
      enqueue(gameId, name, slot, input);
    },
  };
}

function outbox(gameId: string): Stored<readonly Move[]> {
  return tab.item<readonly Move[]>(`moves:${gameId}`, []);
}

function has(moves: readonly Move[], name: Name, slot: string): boolean {
  return moves.some((move) => move.name === name && move.slot === slot);
}

function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
