import { until } from './until.js';

/** A board on which (0, 0) and (4, 4) are the only pair, as `--secrets` takes it. */
export const ONE_PAIR = Array.from({ length: 25 }, (_, cell) => (cell % 24) + 1).join();
export const WINNING = ['0 0', '4 4'];
export const LOSING = ['0 0', '0 1', '0 2', '0 3', '0 4', '1 0'];

export function lines(...answers) {
  return answers
    .flat()
    .map((answer) => `${answer}\n`)
    .join('');
}

/** The ids of the games that `cowbell play` has printed. */
export function gamesIn(output) {
  return [...output.matchAll(/^Game +(\S+)$/gm)].map(([, id]) => id);
}

/** Answers a `cowbell play` through its pipes, one prompt at a time. */
export function talkTo(running) {
  let heard = 0;
  let ended = false;
  void running.exit.then(() => (ended = true));
  /** What it has printed since its last prompt, once it asks again or has exited. */
  const listen = async () => {
    await until(() => ended || /[:?)] $/.test(running.output().slice(heard)));
    const fresh = running.output().slice(heard);
    heard += fresh.length;
    return fresh;
  };
  return {
    ...running,
    listen,
    async answer(...answers) {
      let said = '';
      for (const answer of answers) {
        running.stdin.write(lines(answer));
        said = await listen();
      }
      return said;
    },
  };
}
