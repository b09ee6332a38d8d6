import type { WebSocket } from 'ws';
import type { Release, ClientQuota } from '../limits/client-quota.js';

// Roughly what is kept beside each message that waits.
const ENTRY_BYTES = 512;

/** Throttles a socket's incoming messages, since even refusing one takes time. */
export class SocketInbox {
  private readonly waiting: { readonly step: () => void; readonly release: Release }[] = [];

  constructor(
    private readonly socket: WebSocket,
    private readonly quota: ClientQuota,
  ) {}

  /** The socket is paused while messages are queued. Those are handled in order, even after it has closed. */
  add(bytes: number, step: () => void): void {
    const { socket, quota, waiting } = this;
    if (socket.readyState !== socket.OPEN) return;
    try {
      waiting.push({ step, release: quota.hold('waitingBytes', bytes + ENTRY_BYTES) });
    } catch {
      socket.close(1013, 'Your address is sending too much at once. Reconnect, and send less.');
      return;
    }
    if (waiting.length > 1) socket.pause();
    else void this.work();
  }

  private async work(): Promise<void> {
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      await this.quota.throttle('requests');
      next.step();
      next.release();
      this.waiting.shift();
    }
    this.socket.resume();
  }
}
