import { createInterface } from 'node:readline';
import { printable } from '../../games/domain/printable.js';
import { PlayerIO, PlayerLeft, LONGEST_ANSWER, type Style } from './player-io.js';

/** One answer a line, and plain text out. */
export class Pipe extends PlayerIO {
  readonly isTerminal = false;
  private readonly reader = createInterface({ input: process.stdin, crlfDelay: Infinity });
  private readonly lines: AsyncIterator<string, undefined> = this.reader[Symbol.asyncIterator]();
  /** Whether the output ends in a prompt, whose line must be ended before anything else is written. */
  private asking = false;

  pause(): Promise<void> {
    return Promise.resolve();
  }

  clear(): void {
    this.write('\n');
  }

  busy(): void {}

  stall(): void {}

  close(): void {
    this.write('');
    this.reader.close();
  }

  protected async readLine(prompt: string): Promise<string> {
    this.write(prompt);
    this.asking = true;
    const { value: typed } = await this.lines.next();
    if (typed === undefined) throw new PlayerLeft();
    this.asking = false;
    // Answers are echoed, so that the output reads as a dialogue. A keyboard's have been already.
    if (!process.stdin.isTTY) this.write(`${printable(typed.slice(0, LONGEST_ANSWER).trim())}\n`);
    return typed;
  }

  protected write(text: string): void {
    process.stdout.write(this.asking ? `\n${text}` : text);
    this.asking = false;
  }

  protected paint(_style: Style, text: string): string {
    return text;
  }
}
