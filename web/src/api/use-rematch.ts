import { useEffect, useState } from 'react';
import { credentialsOf, isSeated } from '../device/credentials.js';
import { keepReceipt } from '../device/receipts.js';
import { inheritSeats } from '../device/rematches.js';
import { follow } from './follow.js';
import { RematchOfferedDocument, type ContestFragment } from './operations.generated.js';

/** A contest's rematch, once there is one. If this device has a seat in it, it is then among its unfinished games. */
export function useRematch(gameId: string | null): ContestFragment | 'erased' | null {
  const [rematch, setRematch] = useState<ContestFragment | 'erased' | null>(null);
  useEffect(() => {
    if (gameId === null) return undefined;
    return follow(
      RematchOfferedDocument,
      () => ({ gameId }),
      ({ rematchOffered: offered }) => {
        inheritSeats(offered.gameId);
        if (offered.status === 'IN_PROGRESS' && isSeated(credentialsOf(offered.gameId).read()))
          keepReceipt(offered);
        setRematch(offered);
      },
      () => setRematch('erased'),
    );
  }, [gameId]);
  return rematch;
}
