import type { WebSocket } from 'ws';
import type { Release, Visitor } from '../limits/client-quota.js';

// Roughly what is kept beside each message that waits.
const ENTRY_BYTES = 512;

/** Has a socket's messages wait for their address's turns, since even to refuse one takes time. */
export class SocketInbox {
  private readonly waiting: { readonly step: () => void; readonly release: Release }[] = [];

  constructor(
    private readonly socket: WebSocket,
    private readonly visitor: Visitor,
  ) {}

  /** A socket that is ahead is not read. What has been read already is taken in order, even once it has closed. */
  add(bytes: number, step: () => void): void {
    const { socket, visitor, waiting } = this;
    if (socket.readyState !== socket.OPEN) return;
    try {
      waiting.push({ step, release: visitor.hold('waitingBytes', bytes + ENTRY_BYTES) });
    } catch {
      socket.close(1013, 'Your address is sending too much at once. Reconnect, and send less.');
      return;
    }
    if (waiting.length > 1) socket.pause();
    else void this.work();
  }

  private async work(): Promise<void> {
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      await this.visitor.pace('requests');
      next.step();
      next.release();
      this.waiting.shift();
    }
    this.socket.resume();
  }
}
