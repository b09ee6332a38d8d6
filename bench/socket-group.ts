import { once } from 'node:events';
import type WebSocket from 'ws';
import { inParallel } from './rounds.js';

const FEED = `subscription ($gameId: ID!) {
  gameEvents(gameId: $gameId, afterVersion: 1) {
    version
    ... on GuessSubmitted { attempt { playerName number guess hint { correct misplaced } } }
  }
}`;
const AT_ONCE = 50;

/** Many sockets, each of which waits for messages. */
export class SocketGroup {
  /** The latest message that any of them got. */
  text = '';
  private onMessage: () => void = () => undefined;

  private constructor(private readonly sockets: readonly WebSocket[]) {
    for (const socket of sockets) {
      socket.on('message', (text: Buffer) => {
        this.text = text.toString();
        this.onMessage();
      });
    }
  }

  static async of(count: number, open: () => Promise<WebSocket>): Promise<SocketGroup> {
    const sockets: WebSocket[] = [];
    await inParallel(count, AT_ONCE, async () => sockets.push(await open()));
    return new SocketGroup(sockets);
  }

  /**
   * Has each follow one of these started games in place of its last, and waits until all have its second event.
   * Operations that are `distinct` differ in a variable, so that none can share another's execution.
   */
  async follow(gameIds: readonly string[], distinct = false): Promise<void> {
    await inParallel(this.sockets.length, AT_ONCE, async (index) => {
      const socket = this.sockets[index] as WebSocket;
      const payload = {
        query: FEED,
        variables: { gameId: gameIds[index % gameIds.length], mine: distinct && index },
      };
      socket.send('{"id":"1","type":"complete"}');
      socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload }));
      const text = String((await once(socket, 'message'))[0]);
      if (!text.includes('"version":2')) throw new Error(`A subscription failed: ${text}`);
    });
  }

  /** When, by `performance.now()`, the last of them gets the next guess. */
  delivered(): Promise<number> {
    let left = this.sockets.length;
    return new Promise((resolve) => {
      this.onMessage = () => {
        if (!this.text.includes('"attempt":{')) throw new Error(`This is no guess: ${this.text}`);
        if (--left > 0) return;
        this.onMessage = () => undefined;
        resolve(performance.now());
      };
    });
  }

  close(): void {
    for (const socket of this.sockets) socket.terminate();
  }
}
