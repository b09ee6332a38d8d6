import { useEffect, useState } from 'react';
import { AS_PLAYER, isSeated, keepCredentials, credentialsOf } from '../device/credentials.js';
import { ownPlayer } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { cancellable, query } from './client.js';
import { ViewerDocument } from './operations.generated.js';

/** Takes up any seat that this device's player took on another. False until it is known whether there is one. */
export function useOwnSeat(gameId: string): boolean {
  const key = useStored(ownPlayer)?.key;
  const hasSeat = isSeated(useStored(credentialsOf(gameId)));
  const [isAnswered, setIsAnswered] = useState(false);
  useEffect(() => {
    if (key === undefined || hasSeat) return undefined;
    return cancellable(async (signal) => {
      const viewer = (await query(ViewerDocument, { gameId }, signal, key)).data?.viewer;
      if (viewer && !isSeated(credentialsOf(gameId).read()))
        keepCredentials(gameId, {
          tokens: Object.fromEntries(viewer.seats.map((seat) => [seat, AS_PLAYER])),
          hostToken: viewer.isHost ? AS_PLAYER : null,
        });
      setIsAnswered(true);
    });
  }, [gameId, key, hasSeat]);
  return key === undefined || hasSeat || isAnswered;
}
