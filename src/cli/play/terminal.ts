import { EventEmitter, once } from 'node:events';
import { createInterface, emitKeypressEvents, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import { styleText } from 'node:util';
import { PlayerIO, PlayerLeft, LONGEST_ANSWER, type Style } from './player-io.js';

const ERASE_LINE = '\r\x1b[K';
const ERASE_SCREEN = '\x1b[H\x1b[2J';
// Some terminals save a screen to the scrollback as they erase it, and not all can erase the scrollback.
const ERASE_ALL = `\x1b[1J${ERASE_SCREEN}\x1b[3J`;

interface Press {
  readonly text: string | undefined;
  readonly key: Key;
}

/**
 * Keys, colour and line editing. The terminal stays raw throughout, and keys wait in one queue, so answers
 * typed or pasted ahead are neither lost nor echoed into the game's own lines.
 */
export class Terminal extends PlayerIO {
  readonly isTerminal = true;
  private readonly presses: Press[] = [];
  private readonly arrivals = new EventEmitter();
  private readonly history: string[] = [];
  private lastKey: string | undefined;
  /** What the cursor's line needs before anything else is written. */
  private tidy = '';
  /** What that line says is being waited for. */
  private waiting = '';
  private stalled = false;

  constructor() {
    super();
    const { stdin } = process;
    const hangUp = (): void => this.leave(new PlayerLeft('SIGHUP'));
    emitKeypressEvents(stdin);
    stdin.setRawMode(true).on('end', hangUp).on('error', hangUp);
    stdin.on('keypress', (text: string | undefined, key: Key) => this.receive({ text, key }));
  }

  async pause(prompt: string): Promise<void> {
    this.busy(prompt);
    // A key that was pressed before it was asked for must not hide a secret, or start another player's clock.
    this.presses.length = 0;
    const { key } = await this.whilePresent(() => this.nextPress());
    if (isControl(key, 'd')) throw new PlayerLeft();
  }

  clear(what?: 'secret'): void {
    this.write(what === 'secret' ? ERASE_ALL : ERASE_SCREEN);
  }

  busy(doing: string): void {
    this.write(this.paint('dim', doing));
    this.tidy = ERASE_LINE;
    this.waiting = doing;
  }

  stall(doing: string): void {
    this.busy(doing);
    this.stalled = true;
  }

  close(): void {
    this.write('');
    process.stdin.setRawMode(false).pause();
  }

  protected async readLine(prompt: string): Promise<string> {
    this.write('');
    const { history } = this;
    // It gets its keys from the queue, and none from its input.
    const editor = createInterface({
      input: new PassThrough(),
      output: process.stdout,
      terminal: true,
      prompt,
      history,
    });
    const lines: string[] = [];
    editor.on('line', (line) => lines.push(line)).prompt();
    this.tidy = '\n';
    try {
      while (lines[0] === undefined) {
        const { text, key } = await this.nextPress();
        if (isControl(key, 'd') && editor.line === '') throw new PlayerLeft();
        // Each key costs as much as the line is long, so one that is too long already takes no more text.
        if (editor.line.length <= LONGEST_ANSWER || /^\p{Cc}/u.test(key.sequence ?? ''))
          editor.write(text, key);
      }
      this.tidy = '';
      return lines[0];
    } finally {
      editor.close();
    }
  }

  protected write(text: string): void {
    process.stdout.write(this.tidy + text);
    this.tidy = this.waiting = '';
  }

  protected paint(style: Style, text: string): string {
    return process.env.NO_COLOR ? text : styleText(style, text, { validateStream: false });
  }

  private receive(press: Press): void {
    const endsCrLf = this.lastKey === 'return' && press.key.name === 'enter';
    this.lastKey = press.key.name;
    if (isControl(press.key, 'c')) this.leave(new PlayerLeft('SIGINT'));
    else if (isControl(press.key, 'd') && this.stalled) this.leave(new PlayerLeft());
    else if (isControl(press.key, 'z')) this.suspend();
    else if (!endsCrLf && !this.stalled) {
      this.presses.push(press);
      this.arrivals.emit('press');
    }
  }

  /** As a terminal that is not raw would: the whole job stops, with any npm around this process, until `fg`. */
  private suspend(): void {
    if (process.platform === 'win32') return;
    process.stdin.setRawMode(false);
    process.kill(0, 'SIGTSTP');
    process.stdin.setRawMode(true);
    if (this.waiting) this.busy(this.waiting);
    // An editor draws its line again when the window changes.
    else process.stdout.emit('resize');
  }

  private async nextPress(): Promise<Press> {
    this.stalled = false;
    for (;;) {
      const press = this.presses.shift();
      if (press) return press;
      await once(this.arrivals, 'press');
    }
  }
}

function isControl({ ctrl, name }: Key, letter: string): boolean {
  return ctrl === true && name === letter;
}
