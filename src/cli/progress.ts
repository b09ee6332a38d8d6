const WIDTH = 30;

/** A bar on standard error. Where that is no terminal, a line for every tenth of the way. */
export class Progress {
  private tenths = 0;

  constructor(private readonly doing: string) {}

  show(share: number, detail: string): void {
    const bar = '#'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '-');
    const line = `${this.doing} [${bar}] ${`${Math.floor(share * 100)}`.padStart(3)}%  ${detail}`;
    if (process.stderr.isTTY) {
      this.clear();
      process.stderr.write(line.slice(0, (process.stderr.columns || Infinity) - 1));
    } else if (Math.floor(share * 10) > this.tenths) {
      this.tenths = Math.floor(share * 10);
      console.error(line);
    }
  }

  /** Makes room for other output. */
  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
