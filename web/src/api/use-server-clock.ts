import { useEffect, useState } from 'react';
import { client } from './client.js';
import { useConnections } from './connection.js';
import { ServerTimeDocument } from './operations.generated.js';

const TICK_MS = 200;
// The answer is taken to come from the middle of the round trip, which is too rough if that was slow.
const SLOW_MS = 1000;
const MOST_TRIES = 3;

/** The time on the server's clock, ticking, whatever this device's says. Null until it is known. */
export function useServerClock(): number | null {
  const [now, setNow] = useState<number | null>(null);
  const connections = useConnections();

  useEffect(() => {
    let timer: number | undefined;
    let asking = ask(1);
    function ask(tries: number): { unsubscribe(): void } {
      const askedAt = Date.now();
      return client.query(ServerTimeDocument, {}).subscribe(({ data }) => {
        if (!data) return;
        const trip = Date.now() - askedAt;
        const ahead = new Date(data.serverTime).getTime() - (askedAt + trip / 2);
        timer =
          trip > SLOW_MS && tries < MOST_TRIES
            ? window.setTimeout(() => (asking = ask(tries + 1)))
            : window.setInterval(() => setNow(Date.now() + ahead), TICK_MS);
      });
    }
    return () => {
      asking.unsubscribe();
      clearInterval(timer);
    };
  }, [connections]);

  return now;
}
