import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { ClientQuota } from '../limits/client-quota.js';
import { PER_ADDRESS, PER_SOCKET } from '../limits/limits.js';

/** How long a client gets to answer a close. */
export const CLOSE_TIMEOUT_MS = 1000;
// Roughly what Node keeps beside each write that waits, which for a short message is most of it.
const WRITE_BYTES = 512;

/** Writes to a client, or closes it instead once it has fallen too far behind. */
export class SocketWriter {
  private backlog = 0;

  constructor(
    private readonly socket: WebSocket,
    /** The connection under it. */
    private readonly stream: Duplex,
    private readonly quota: ClientQuota,
  ) {}

  /** Resolves once it is written, which is what slows a subscription to its reader's pace. If it fails, `close` follows. */
  send(text: string): Promise<void> {
    return this.write(text.length, (done) => this.socket.send(text, done));
  }

  pong(data: Buffer): Promise<void> {
    return this.write(data.length, (done) => this.socket.pong(data, false, done));
  }

  private async write(length: number, write: (done: () => void) => void): Promise<void> {
    const { socket, stream, quota } = this;
    if (socket.readyState !== socket.OPEN) return;
    const addressIsBehind = quota.limited && quota.backlogBytes > PER_ADDRESS.backlogBytes;
    const isWaiting = socket.bufferedAmount > 0 && !stream.writableCorked;
    if (isWaiting && (this.backlog > PER_SOCKET.backlogBytes || addressIsBehind)) {
      socket.close(1013, 'You have fallen too far behind. Reconnect, and read faster.');
      setTimeout(() => socket.terminate(), CLOSE_TIMEOUT_MS).unref();
      return;
    }
    const bytes = length + WRITE_BYTES;
    this.backlog += bytes;
    quota.backlogBytes += bytes;
    // What is written in one tick, such as a result and its `complete`, takes one system call.
    stream.cork();
    process.nextTick(() => stream.uncork());
    await new Promise<void>((done) => write(() => done()));
    this.backlog -= bytes;
    quota.backlogBytes -= bytes;
  }
}
