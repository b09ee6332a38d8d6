import { constants } from 'node:os';
import type { styleText } from 'node:util';
import { printable } from '../../games/domain/printable.js';
import { Refusal } from '../../refusal.js';
import { plain, invalidAnswer } from './answers.js';

export type Style = Parameters<typeof styleText>[0];
export type Span = string | { readonly text: string; readonly style: Style };
export type Line = Span | readonly Span[];

/** In UTF-16 units: room for the longest name, and about what a terminal's own line holds. */
export const LONGEST_ANSWER = 4096;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Thrown where a game waits, once the person has gone. */
export class PlayerLeft extends Error {
  /** The exit status: 0 after `quit` or at the end of the input, and otherwise what a shell gives for the signal. */
  readonly status: number;

  constructor(signal?: (typeof SIGNALS)[number]) {
    super('The player has left.');
    this.status = signal ? 128 + constants.signals[signal] : 0;
  }
}

export function styled(style: Style, text: string): Span {
  return { text, style };
}

/** Where a person plays: at a terminal, or through a pipe. Whatever is said here stays text. */
export abstract class PlayerIO {
  abstract readonly isTerminal: boolean;
  private readonly presence = new AbortController();

  constructor() {
    for (const signal of SIGNALS) process.on(signal, () => this.leave(new PlayerLeft(signal)));
    // Nobody is reading any more.
    process.stdout.on('error', () => this.leave(new PlayerLeft()));
  }

  /** Waits for any key, where there are keys. */
  abstract pause(prompt: string): Promise<void>;
  /** Starts a new screen. What was `secret` goes from the scrollback too. */
  abstract clear(what?: 'secret'): void;
  /** Says what is being waited for, until something else is said. */
  abstract busy(doing: string): void;
  /** As `busy`, after an answer. Keys are ignored meanwhile: they would be that answer again, and cost a move. */
  abstract stall(doing: string): void;
  abstract close(): void;
  protected abstract readLine(prompt: string): Promise<string>;
  protected abstract write(text: string): void;
  protected abstract paint(style: Style, text: string): string;

  say(...lines: readonly Line[]): void {
    const shown = (span: Span): string =>
      typeof span === 'string' ? printable(span) : this.paint(span.style, printable(span.text));
    this.write(lines.map((line) => `${[line].flat().map(shown).join('')}\n`).join(''));
  }

  warn(why: string): void {
    this.say(styled('red', why));
  }

  /** Asks until `read` takes the answer, and explains each one that it does not. It never gets `help` or `quit`. */
  async ask<Answer>(
    prompt: string,
    help: readonly string[],
    read: (typed: string) => Answer | Refusal | Promise<Answer | Refusal>,
  ): Promise<Answer> {
    for (;;) {
      const typed = await this.whilePresent(() => this.readLine(`${this.paint('bold', printable(prompt))} `));
      const unreadable = refuseLine(typed);
      const word = unreadable ? null : plain(typed);
      if (word === 'quit') {
        this.say('Bye!');
        throw new PlayerLeft();
      }
      if (word === 'help') {
        this.say(...help, 'Type quit to leave.');
        continue;
      }
      const answer = unreadable ?? (await read(typed));
      if (!(answer instanceof Refusal)) return answer;
      this.warn(answer.message);
    }
  }

  /** Does this, but stops waiting for it if the person leaves. */
  async whilePresent<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const { signal } = this.presence;
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const stop = (): void => reject(signal.reason as PlayerLeft);
      signal.addEventListener('abort', stop);
      void work(signal)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener('abort', stop));
    });
  }

  protected leave(left: PlayerLeft): void {
    this.presence.abort(left);
  }
}

function refuseLine(typed: string): Refusal | null {
  if (typed.length > LONGEST_ANSWER) {
    return invalidAnswer(`An answer has at most ${LONGEST_ANSWER} characters.`);
  }
  // Bytes of another encoding are read as these, and a name would be stored spoilt.
  return /[\0\ufffd]/.test(typed) ? invalidAnswer('That is not UTF-8 text.') : null;
}
