import { Duplex } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import type { Maintenance } from './pglite-maintenance.js';

// AuthenticationOk, then ReadyForQuery.
const STARTUP_REPLY = Buffer.from('R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I', 'latin1');
// The client waits for an answer after a Sync, a Query or a Flush.
const AWAITS_ANSWER = 'SQH';
const TERMINATE = 'X';
// A ReadyForQuery that finds the session idle, or in a transaction that has not failed.
const READY = /^Z.{4}([IT])$/s;

/** Stands in for a TCP socket, so that the real `pg` driver, its types and its transactions run on PGlite. */
export class PgliteSocket extends Duplex {
  private started = false;
  private gathered: Buffer[] = [];

  constructor(
    private readonly pglite: PGlite,
    private readonly maintenance: Maintenance,
  ) {
    super();
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  // `pg` calls these on any socket. They have no meaning without a network.
  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}

  override _read(): void {}

  // `pg` writes exactly one protocol message at a time.
  override _write(message: Buffer, _encoding: BufferEncoding, done: (error?: Error) => void): void {
    this.receive(message).then(() => done(), done);
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  private async receive(message: Buffer): Promise<void> {
    if (!this.started) {
      this.started = true;
      this.push(STARTUP_REPLY);
      return;
    }
    const type = message.toString('latin1', 0, 1);
    if (type === TERMINATE) return;
    this.gathered.push(message);
    if (!AWAITS_ANSWER.includes(type)) return;

    const request = Buffer.concat(this.gathered);
    this.gathered = [];
    // PGlite never leaves the microtask queue, so a run of queries would starve timers and sockets.
    await setImmediate();
    const answer = Buffer.from(await this.pglite.runExclusive(() => this.pglite.execProtocolRaw(request)));
    // Before the answer, after which its client may close the database.
    const status = type === 'H' ? undefined : READY.exec(answer.subarray(-6).toString('latin1'))?.[1];
    if (status) await this.maintenance.step(status === 'T');
    this.push(answer);
  }
}
