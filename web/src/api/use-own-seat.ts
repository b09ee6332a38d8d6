import { useEffect, useState } from 'react';
import { AS_PLAYER, credentialsOf, isSeated, type Credentials } from '../device/credentials.js';
import { ownPlayer } from '../device/player.js';
import { inheritSeats } from '../device/rematches.js';
import { useStored } from '../device/storage.js';
import { cancellable, query } from './client.js';
import { ViewerDocument, type ViewerQuery } from './operations.generated.js';

/**
 * Asks which seats this device has in a game, and again whenever `doubt` changes. A guest's are those of its tokens,
 * and a player's are what the server says of their key. False until it is known whether there is one.
 */
export function useOwnSeat(gameId: string, doubt?: unknown): boolean {
  const key = useStored(ownPlayer)?.key;
  const hasSeat = isSeated(useStored(credentialsOf(gameId)));
  const [isAnswered, setIsAnswered] = useState(false);
  useEffect(
    () =>
      cancellable(async (signal) => {
        inheritSeats(gameId);
        if (key !== undefined) await askSeats(gameId, key, signal);
        setIsAnswered(true);
      }),
    [gameId, key, doubt],
  );
  return hasSeat || isAnswered;
}

async function askSeats(gameId: string, key: string, signal: AbortSignal): Promise<void> {
  const stored = credentialsOf(gameId);
  const before = stored.read();
  const { data, error } = await query(ViewerDocument, { gameId }, signal, key);
  // A seat that was taken meanwhile may not be in the answer.
  if (stored.read() !== before) return askSeats(gameId, key, signal);
  const next = withSeatsOf(data?.viewer ?? null, before);
  if ((data ?? error.code === 'UNAUTHENTICATED') && JSON.stringify(next) !== JSON.stringify(before))
    stored.write(next);
}

function withSeatsOf(viewer: ViewerQuery['viewer'], kept: Credentials): Credentials {
  const guests = Object.entries(kept.tokens).filter(([, token]) => token !== AS_PLAYER);
  const own = viewer?.seats.map((seat) => [seat, AS_PLAYER] as const) ?? [];
  return {
    ...kept,
    tokens: Object.fromEntries([...guests, ...own]),
    hostToken: viewer?.isHost ? AS_PLAYER : kept.hostToken === AS_PLAYER ? null : kept.hostToken,
  };
}
