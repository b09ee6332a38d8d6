import { useEffect } from 'react';
import { useStored } from '../device/storage.js';
import { takesSeenVersion, type Move, type MoveInput, type MoveName, type MoveOf } from './move.js';
import type { GameFragment } from './operations.generated.js';
import { enqueue, outbox, ownMoves } from './outbox.js';
import { dismissDropped, dropped, receiveReplies, type Dropped } from './sender.js';

export interface Moves {
  readonly send: <N extends MoveName>(name: N, slot: string, input: MoveInput<N>) => void;
  /** The moves that still await their answer. The game's subscription can show one before its answer comes. */
  readonly waiting: readonly Move[];
  readonly pending: <N extends MoveName>(name: N) => MoveOf<N>[];
  /** What was last refused; null if nothing was. */
  readonly dropped: Dropped | null;
  readonly dismiss: () => void;
}

/** The moves that this tab makes in the game that it shows. */
export function useMoves(
  gameId: string,
  version: number | undefined,
  accept: (game: GameFragment | null) => void,
): Moves {
  const waiting: readonly Move[] = ownMoves(useStored(outbox), gameId);
  const notes = useStored(dropped);
  useEffect(() => receiveReplies(gameId, accept), [gameId, accept]);

  return {
    waiting,
    dropped: notes.find((note) => note.gameId === gameId) ?? null,
    dismiss: () => dismissDropped(gameId),
    pending: <N extends MoveName>(name: N) => waiting.filter((move) => move.name === name) as MoveOf<N>[],
    send: (name, slot, input) => {
      dismissDropped(gameId);
      // Behind another move, the version that it follows is not known yet.
      const isFirst = ownMoves(outbox.read(), gameId).length === 0;
      enqueue(
        gameId,
        name,
        slot,
        isFirst && takesSeenVersion(name) ? { ...input, seenVersion: version } : input,
      );
    },
  };
}
