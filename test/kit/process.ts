import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { expect } from '@jest/globals';
import { until } from './until.js';

const MAIN = resolve('dist/src/cli/main.js');
export const BUILT = [process.execPath, MAIN];
// A process that lives for seconds never earns back the CPU that V8 spends on optimising it and on growing its heap.
const SHORT_LIVED = [process.execPath, '--liftoff-only', '--max-opt=1', '--initial-heap-size=200', MAIN];

// Empty settings count as not set, so nothing in the developer's own environment reaches a test.
const CLEAN = {
  DATABASE_URL: '',
  PORT: '0',
  HOST: '',
  COWBELL_IDLE_SECONDS: '',
  COWBELL_BASE_PATH: '',
  COWBELL_ADMIN_TOKEN: '',
  COWBELL_BANNER: '',
  COWBELL_GAMES: '',
  COWBELL_RATE_LIMIT: '',
  COWBELL_TRUST_PROXY: '',
  COWBELL_CORS_ORIGINS: '',
  COWBELL_LISTEN_URL: '',
  COWBELL_SIGNING_KEY_FILE: '',
  COWBELL_RETIRED_KEYS: '',
  COWBELL_EVIDENCE_DIR: `${process.env.COWBELL_TEST_SCRATCH}/evidence`,
  XDG_CONFIG_HOME: `${process.env.COWBELL_TEST_SCRATCH}/config`,
  COWBELL_LOG_LEVEL: 'warn',
  COWBELL_DATA_DIR: `${process.env.COWBELL_TEST_SCRATCH}/unused`,
};

/** Runs `cowbell` as a real process. */
export function cowbell(args, env = {}, [program = '', ...before] = SHORT_LIVED) {
  const child = spawn(program, [...before, ...args], {
    env: { ...process.env, ...CLEAN, ...env },
    cwd: process.env.COWBELL_TEST_SCRATCH,
  });
  let [stdout, stderr] = ['', ''];
  // Two pipes are read in no fixed order, so they are joined in one.
  const output = () => stderr + stdout;
  let ended = false;
  child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  // It may well stop reading before its input ends.
  child.stdin.on('error', () => undefined);
  const exit = once(child, 'close').then(([code]) => {
    ended = true;
    return { code, output: output() };
  });

  return {
    exit,
    output,
    stdin: child.stdin,
    signal: (name: NodeJS.Signals) => child.kill(name),
    /** Gives it all its input, and waits for its exit. */
    async fed(input: string | Buffer = '') {
      child.stdin.end(input);
      return { ...(await exit), stdout };
    },
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exit;
    },
    /** The address that it prints once it serves. */
    ready: () =>
      until(() => {
        if (ended) throw new Error(`cowbell exited: ${output()}`);
        return /http:\/\/\S+\/graphql/.exec(output())?.[0];
      }),
  };
}

/** Matches the exit of a `cowbell` that failed with one line of output. */
export function failure(why: RegExp, code = 1) {
  return { code, output: expect.stringMatching(new RegExp(`(?=^.+\\n$)(?=.*?${why.source})`)) };
}
