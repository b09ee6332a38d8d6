import { createClient, type Client } from 'graphql-ws';
import { API_URL } from '../site.js';
import { countConnection } from './connection.js';

const PING_MS = 5000;

let pongDue: number | undefined;

/** The one WebSocket that all subscriptions share. It opens when the first one needs it. */
export const socket: Client = createClient({
  url: API_URL.replace(/^http/, 'ws'),
  // Its own retry would subscribe again with the first `afterVersion`, not the last one seen.
  retryAttempts: 0,
  lazyCloseTimeout: PING_MS,
  connectionAckWaitTimeout: PING_MS,
  keepAlive: PING_MS,
  on: {
    connected: countConnection,
    // A socket that died while a phone slept looks open until a ping goes unanswered.
    ping: (received) => {
      if (!received) pongDue = window.setTimeout(() => socket.terminate(), PING_MS);
    },
    pong: () => clearTimeout(pongDue),
    closed: () => clearTimeout(pongDue),
  },
});

addEventListener('offline', () => socket.terminate());
