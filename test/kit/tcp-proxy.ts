import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A TCP proxy to a port of this machine, which can be made to misbehave. */
export class TcpProxy {
  port = 0;
  private readonly sockets = new Set<Socket>();
  private stalled = false;
  private trap: { texts: string[]; spring: (pass: () => void) => void } | null = null;
  private readonly server = createServer({ noDelay: true }, (near) => this.join(near));

  /** With a target of 0, it hangs up on everyone. */
  constructor(public target: number) {}

  async open() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
    return this;
  }

  /** Resets every connection. */
  cut() {
    for (const socket of this.sockets) socket.destroy();
  }

  /** Passes nothing on, in either direction, until `resume`. New connections are accepted, and stall too. */
  stall() {
    this.stalled = true;
    for (const socket of this.sockets) socket.pause();
  }

  resume() {
    this.stalled = false;
    for (const socket of this.sockets) socket.resume();
  }

  /** As a firewall that forgets them: the present connections go silent for good, and new ones work. */
  forget() {
    for (const socket of this.sockets) socket.removeAllListeners('data').removeAllListeners('end');
  }

  /** Waits for one connection to send these texts in turn. Holds back all from the last on, and gives the way to pass it on. */
  intercept(...texts) {
    return new Promise<() => void>((spring) => (this.trap = { texts, spring }));
  }

  close() {
    this.server.close();
    this.cut();
  }

  private join(near: Socket) {
    if (this.target === 0) return void near.destroy();
    const far = connect({ port: this.target, host: '127.0.0.1', noDelay: true });
    let matched = 0;
    let held: Buffer[] | null = null;
    near.on('data', (data: Buffer) => {
      if (held) return void held.push(data);
      const { trap } = this;
      if (!trap) matched = 0;
      let at = 0;
      for (const text of trap?.texts.slice(matched) ?? []) {
        at = data.indexOf(text, at);
        if (at < 0) break;
        matched++;
      }
      if (!trap || matched < trap.texts.length) return void far.write(data);
      far.write(data.subarray(0, at));
      [this.trap, matched, held] = [null, 0, [data.subarray(at)]];
      trap.spring(() => {
        far.write(Buffer.concat(held ?? []));
        held = null;
      });
    });
    far.on('data', (data) => near.write(data));
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ] as const) {
      this.sockets.add(socket);
      socket.on('end', () => other.end());
      socket.on('error', () => other.destroy());
      socket.on('close', () => this.sockets.delete(socket));
      if (this.stalled) socket.pause();
    }
  }
}
