import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Memory } from './gauge.js';

export const COWBELL: string = fileURLToPath(new URL('../src/cli/main.js', import.meta.url));

const GAUGE = ['--expose-gc', `--import=${new URL('gauge.js', import.meta.url).href}`];

export type Env = Record<string, string>;

/** A Node program in a process of its own. */
export class Program {
  private readonly child: ChildProcess;
  private readonly closed: Promise<unknown>;
  private output = '';
  private lastMemory: Memory | undefined;

  constructor(script: string, args: readonly string[], env: Env) {
    this.child = fork(script, args, {
      env: { ...process.env, NODE_ENV: 'production', ...env },
      execArgv: GAUGE,
      silent: true,
    });
    for (const stream of [this.child.stdout, this.child.stderr])
      stream?.on('data', (text) => (this.output += String(text)));
    this.child.on('message', (memory: Memory) => (this.lastMemory = memory));
    this.closed = once(this.child, 'close');
  }

  /** The last address that a server prints on starting, which for Cowbell is its API's. */
  async url(): Promise<string> {
    for (;;) {
      const url = this.output.match(/http:\S+/g)?.at(-1);
      if (url) return url;
      if (this.child.exitCode !== null) throw this.failure();
      await Promise.race([this.child.stdout && once(this.child.stdout, 'data'), this.closed]);
    }
  }

  async memory(): Promise<Memory> {
    this.child.send('memory');
    return ((await once(this.child, 'message')) as [Memory])[0];
  }

  /** Waits for it to end well. */
  async finished(): Promise<{ output: string; memory: Memory }> {
    await this.closed;
    if (this.child.exitCode !== 0 || !this.lastMemory) throw this.failure();
    return { output: this.output, memory: this.lastMemory };
  }

  async stop(): Promise<void> {
    this.child.kill();
    await this.closed;
  }

  private failure(): Error {
    return new Error(`${this.child.spawnargs.slice(1 + GAUGE.length).join(' ')} failed:\n${this.output}`);
  }
}
