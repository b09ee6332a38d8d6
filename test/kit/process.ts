import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { expect } from '@jest/globals';
import { until } from './until.js';

const BUILT = [process.execPath, resolve('dist/src/cli/main.js')];
// Empty settings count as not set, so nothing in the developer's own environment reaches a test.
const CLEAN = {
  DATABASE_URL: '',
  PORT: '0',
  HOST: '',
  COWBELL_IDLE_SECONDS: '',
  COWBELL_DATA_DIR: `${process.env.COWBELL_TEST_SCRATCH}/unused`,
};

/** Runs `cowbell` as a real process. */
export function cowbell(args, env = {}, [program = '', ...before] = BUILT) {
  const child = spawn(program, [...before, ...args], {
    env: { ...process.env, ...CLEAN, ...env },
    cwd: process.env.COWBELL_TEST_SCRATCH,
  });
  let output = '';
  let ended = false;
  child.stdout.on('data', (text) => (output += text));
  child.stderr.on('data', (text) => (output += text));
  const exit = once(child, 'close').then(([code]) => {
    ended = true;
    return { code, output };
  });

  return {
    exit,
    output: () => output,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exit;
    },
    /** The address that it prints once it serves. */
    ready: () =>
      until(() => {
        if (ended) throw new Error(`cowbell exited: ${output}`);
        return /http:\/\/\S+\/graphql/.exec(output)?.[0];
      }),
  };
}

/** Matches the exit of a `cowbell` that failed with one line of output. */
export function failure(why: RegExp) {
  return { code: 1, output: expect.stringMatching(new RegExp(`(?=^.+\\n$)(?=.*?${why.source})`)) };
}
