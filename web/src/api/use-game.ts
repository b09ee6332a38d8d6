import { useCallback, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { StoredEvent } from '../../../src/event-sourcing/domain/event.js';
import { evidenceOf, keepEvents } from '../device/evidence.js';
import { keepReceipt, noteOver } from '../device/receipts.js';
import { noteSigner } from '../device/site-keys.js';
import { cancellable, query } from './client.js';
import { useConnections } from './connection.js';
import { follow } from './follow.js';
import {
  GameDocument,
  GameEventsDocument,
  type GameEventsSubscription,
  type GameFragment,
} from './operations.generated.js';

interface Following {
  /** Undefined until the server has answered; null if it has no such game. */
  readonly game: GameFragment | null | undefined;
  /** Takes the game from a reply; null if it is gone. */
  readonly accept: (game: GameFragment | null) => void;
}

/** One game, live. Replies and events overtake each other, so only a higher version replaces what is shown. */
export function useGame(gameId: string, isSeated: boolean): Following {
  const [game, setGame] = useState<GameFragment | null>();
  const seen = useRef(0);
  const sawPlay = useRef(false);
  const [isFollowed, setIsFollowed] = useState(false);
  const accept = useCallback((next: GameFragment | null) => {
    if (!next) {
      seen.current = 0;
      // Drawn at once, or a late reply could bring the game back with no subscription to end it again.
      flushSync(() => {
        setGame(null);
        setIsFollowed(false);
      });
      return;
    }
    sawPlay.current ||= next.status === 'IN_PROGRESS';
    if (sawPlay.current) keepReceipt(next);
    else noteOver(next.gameId);
    noteSigner(next.receipt);
    if (next.version <= seen.current) return;
    seen.current = next.version;
    // Drawn at once, or an answered move would leave the outbox a frame before it was on the board.
    flushSync(() => {
      setGame(next);
      setIsFollowed(sawPlay.current);
    });
  }, []);

  // Asked again after an outage, in which the game may have been erased.
  const connections = useConnections();
  useEffect(
    () =>
      cancellable(async (signal) => {
        const { data } = await query(GameDocument, { gameId }, signal);
        accept(data?.game ?? null);
      }),
    [gameId, accept, connections],
  );

  // A player's evidence needs every event: from the first, and up to the last, even if a reply has told of the end.
  useEffect(() => {
    if (!isFollowed) return undefined;
    let afterVersion = Math.min(seen.current, isSeated ? evidenceOf(gameId).read().events.length : Infinity);
    const receive = ({ gameEvents: { game: snapshot, ...event } }: GameEventsSubscription): void => {
      afterVersion = event.version;
      accept(snapshot);
      if (isSeated) keepEvents(gameId, [event as StoredEvent]);
    };
    return follow(
      GameEventsDocument,
      () => ({ gameId, afterVersion }),
      receive,
      () => accept(null),
    );
  }, [gameId, accept, isFollowed, isSeated]);

  return { game, accept };
}
