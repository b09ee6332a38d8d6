import * as v from 'valibot';
import { hintFor } from '../src/games/domain/hint.js';
import { SECRETS } from '../src/games/domain/numbers.js';
import { defineGame, type AnyDefinition } from '../src/lib/game.js';

const ATTEMPTS = 10;

interface State {
  readonly attempts: readonly {
    readonly guess: string;
    readonly correct: number;
    readonly misplaced: number;
  }[];
  readonly waits: number;
}

/** The contest for one, as a definition. A `wait` lets a match go on for as long as a benchmark wants. */
const game: AnyDefinition = defineGame({
  name: 'bulls-and-cows',
  version: 1,
  seats: { min: 1, max: 1 },
  moves: { guess: v.pipe(v.string(), v.regex(/^(?!.*(.).*\1)[1-9]\d{3}$/)), wait: v.object({}) },
  deal: ({ random }) => random.pick(SECRETS),
  start: (): State => ({ attempts: [], waits: 0 }),
  decide: (_, move, { secret }) =>
    move.type === 'wait'
      ? [{ type: 'Waited', data: {} }]
      : [{ type: 'Guessed', data: { guess: move.data, ...hintFor(secret, move.data) } }],
  evolve: ({ attempts, waits }, event) =>
    event.type === 'Waited' ? { attempts, waits: waits + 1 } : { attempts: [...attempts, event.data], waits },
  points: ({ attempts }) =>
    attempts.at(-1)?.correct === 4
      ? [ATTEMPTS + 1 - attempts.length]
      : attempts.length === ATTEMPTS
        ? [0]
        : null,
});
export default game;
