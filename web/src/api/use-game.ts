import { useCallback, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { keepReceipt, noteOver } from '../device/receipts.js';
import { client } from './client.js';
import { useConnections } from './connection.js';
import { follow } from './follow.js';
import { GameDocument, GameEventsDocument, type GameFragment } from './operations.generated.js';

interface Following {
  /** Undefined until the server has answered; null if it has no such game. */
  readonly game: GameFragment | null | undefined;
  /** Takes the game from a command's reply. */
  readonly accept: (game: GameFragment) => void;
}

/** One game, live. Replies and events overtake each other, so only a higher version replaces what is shown. */
export function useGame(gameId: string): Following {
  const [game, setGame] = useState<GameFragment | null>();
  const seen = useRef(0);
  const sawPlay = useRef(false);
  const accept = useCallback((next: GameFragment) => {
    sawPlay.current ||= next.status === 'IN_PROGRESS';
    if (sawPlay.current) keepReceipt(next);
    else noteOver(next.gameId);
    if (next.version <= seen.current) return;
    seen.current = next.version;
    // Drawn at once, or an answered move would leave the outbox a frame before it was on the board.
    flushSync(() => setGame(next));
  }, []);

  const forget = useCallback(() => {
    seen.current = 0;
    setGame(null);
  }, []);

  // Asked again after an outage, in which the game may have been erased.
  const connections = useConnections();
  useEffect(() => {
    const asking = client.query(GameDocument, { gameId }).subscribe(({ data }) => {
      if (data?.game) accept(data.game);
      else forget();
    });
    return () => asking.unsubscribe();
  }, [gameId, accept, forget, connections]);

  const isLive = game?.status === 'IN_PROGRESS';
  useEffect(() => {
    if (!isLive) return undefined;
    const resume = (): { gameId: string; afterVersion: number } => ({ gameId, afterVersion: seen.current });
    return follow(GameEventsDocument, resume, ({ gameEvents }) => accept(gameEvents.game), forget);
  }, [gameId, accept, forget, isLive]);

  return { game, accept };
}
