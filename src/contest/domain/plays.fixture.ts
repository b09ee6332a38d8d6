import fc from 'fast-check';
import { IDLE_SECONDS, wait } from '../../games/domain/scenario.fixture.js';
import { forfeit, given, guess, join, start } from './contest.fixture.js';

const NAMES = ['Ada', 'Grace', 'Alan', 'Zoë', '山田'];
// Few enough that a random guess is often right.
const NUMBERS = ['5314', '7092', '1234', '9876'];

export const anyContest = fc.integer({ min: 1, max: 5 }).chain((players) =>
  fc.record({
    names: fc.constant(NAMES.slice(0, players)),
    secrets: fc.array(fc.constantFrom(...NUMBERS), { minLength: players, maxLength: players }),
    rules: fc.record({
      maxAttempts: fc.integer({ min: 1, max: 4 }),
      order: fc.constantFrom('IN_TURN', 'SIMULTANEOUS'),
      allowRepeatsInGuess: fc.boolean(),
    }),
  }),
);

const sender = fc.oneof(
  fc.tuple(fc.integer({ min: 1, max: 3 }), fc.constant(null)),
  fc.tuple(fc.constant('host' as const), fc.option(fc.integer({ min: 1, max: 5 }), { freq: 2 })),
);

/** Legal or not: what the rules refuse must change nothing. */
export const anyCommand = fc.oneof(
  { weight: 6, arbitrary: sender.map(([by, seat]) => start(by, seat)) },
  {
    weight: 12,
    arbitrary: fc
      .tuple(fc.constantFrom(...NUMBERS, '1123', 'x'), sender)
      .map(([typed, [by, seat]]) => guess(typed, by, seat)),
  },
  { weight: 1, arbitrary: sender.map(([by, seat]) => forfeit(by, seat)) },
  { weight: 1, arbitrary: fc.constantFrom(...NAMES).map(join) },
);

const anyStep = fc.oneof(
  { weight: 4, arbitrary: anyCommand },
  { weight: 1, arbitrary: fc.nat(1500).map(wait) },
);

/** A contest that was played at random, and abandoned if it had not ended. */
export const anyPlay = fc
  .tuple(
    anyContest,
    fc.option(fc.integer({ min: 1, max: 4 })),
    fc.array(anyStep, { maxLength: 80, size: 'max' }),
  )
  .map(([input, turnSeconds, steps]) => {
    const play = given({ ...input, rules: { ...input.rules, turnSeconds } });
    for (const step of steps) if (!play.game.state.over) play.take(step);
    play.take(wait(3 * IDLE_SECONDS * 1000));
    return play;
  });
