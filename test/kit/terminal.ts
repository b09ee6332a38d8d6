import headless from '@xterm/headless';
import { BUILT, cowbell } from './process.js';
import { until } from './until.js';

const [COLUMNS, ROWS] = [100, 40];

/**
 * Runs `cowbell` on a real pseudo-terminal, made by util-linux's `script`, and shows its output on an emulated
 * screen. The shell around it notes the terminal's modes before and after.
 */
export function onTerminal(args, env = {}) {
  const command = [...BUILT, ...args].map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ');
  const shell = `trap : INT; stty cols ${COLUMNS} rows ${ROWS}; modes=$(stty -g); ${command}; status=$?
    [ "$modes" = "$(stty -g)" ] || exit 99; exit $status`;
  const settings = {
    TERM: 'xterm-256color',
    SHELL: '/bin/sh',
    NO_COLOR: '',
    FORCE_COLOR: undefined,
    CI: undefined,
    ...env,
  };
  const running = cowbell(['-qefc', shell, '/dev/null'], settings, ['script']);

  const terminal = new headless.Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
  let shown = 0;
  /** The screen and its scrollback, as text. */
  const screen = async () => {
    const fresh = running.output().slice(shown);
    shown += fresh.length;
    await new Promise<void>((resolve) => terminal.write(fresh, resolve));
    const { active } = terminal.buffer;
    const lines = Array.from({ length: active.length }, (_, row) => active.getLine(row));
    return lines
      .map((line) => (line?.isWrapped ? '' : '\n') + (line?.translateToString(true) ?? ''))
      .join('')
      .trim();
  };

  return {
    ...running,
    screen,
    press: (keys) => void running.stdin.write(keys),
    /** Waits until the screen shows this, and gives all that it then shows. */
    sees: (pattern: RegExp) =>
      until(async () => {
        const text = await screen();
        return pattern.test(text) && text;
      }).catch(async () => Promise.reject(new Error(`Never saw ${pattern} on:\n${await screen()}`))),
  };
}
