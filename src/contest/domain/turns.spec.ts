import { describe, expect, it } from '@jest/globals';
import { event, IDLE_SECONDS, salt, wait } from '../../games/domain/scenario.fixture.js';
import {
  contestEnded,
  forfeit,
  given,
  guess,
  misses,
  SOLO,
  start,
  turnEnded,
  TWO,
} from './contest.fixture.js';
import { messageFor } from './message.js';

const IDLE = IDLE_SECONDS * 1000;
const guessed = (data) => event('GuessSubmitted', data);
const at = (ms, fact) => ({ ...fact, occurredAt: new Date(ms).toISOString() });

describe('starting a turn', () => {
  it('goes seat by seat', () => {
    given(TWO)
      .when(start(1))
      .emits(event('TurnStarted', { seat: 1 }));
    given(TWO).when(start(2)).refuses('NOT_YOUR_TURN', /Ada/);
    given(TWO, start(1)).when(start(2)).refuses('NOT_YOUR_TURN');
  });

  it('passes over a seat that was forfeited', () => {
    given({ names: ['A', 'B', 'C'] }, forfeit(2), forfeit(1))
      .when(start())
      .emits(event('TurnStarted', { seat: 3 }));
  });

  it('is open to all in a simultaneous contest', () => {
    given({ ...TWO, rules: { order: 'SIMULTANEOUS' } }, start(2))
      .when(start(1))
      .emits(event('TurnStarted', { seat: 1 }));
  });

  it('happens once', () => {
    given(TWO, start(1)).when(start(1)).refuses('TURN_ALREADY_STARTED');
    given(TWO, start(1), guess('5314')).when(start(1)).refuses('TURN_OVER');
  });
});

describe('a guess', () => {
  it('gets a hint on the player’s own secret', () => {
    given(TWO, forfeit(1), start())
      .when(guess('7 0 2 1'))
      .emits(guessed({ seat: 2, number: 1, guess: '7021', hint: { correct: 2, misplaced: 1 } }));
  });

  it('needs a turn in play, which is checked before its digits', () => {
    given(TWO).when(guess('x')).refuses('TURN_NOT_STARTED');
    given(TWO, forfeit(1)).when(guess('x', 1)).refuses('TURN_OVER');
  });

  it.each(['123', '1123', '0123'])('such as %s is refused, and costs no attempt', (typed) => {
    const contest = given(SOLO, start());
    contest.when(guess(typed)).refuses('INVALID_GUESS');
    contest.when(guess('1234')).emits(guessed({ number: 1 }));
  });

  it('may repeat digits and start with 0 where the rules allow it', () => {
    given({ ...SOLO, rules: { allowRepeatsInGuess: true } }, start())
      .when(guess('0113'))
      .emits(guessed({ guess: '0113', hint: { correct: 1, misplaced: 2 } }));
  });

  it('costs an attempt when it is made again', () => {
    given(SOLO, start(), guess('1234'))
      .when(guess('1234'))
      .emits(guessed({ number: 2 }));
  });

  it('that is right ends the turn, and publishes the secret and the time', () => {
    given(TWO, wait(500), start(), wait(1234))
      .when(guess('5314'))
      .emits(
        guessed({ hint: { correct: 4, misplaced: 0 } }),
        turnEnded('SOLVED', { seat: 1, elapsedMs: 1234, byHost: false, secret: '5314', salt: salt(1) }),
      );
  });

  it('gets no hint when it is the last attempt and misses', () => {
    given(SOLO, start(), misses(9))
      .when(guess('1234'))
      .emits(guessed({ number: 10, hint: null }), turnEnded('FAILED'), contestEnded);
  });

  it('can solve on the last attempt', () => {
    given({ ...SOLO, rules: { maxAttempts: 2 } }, start(), misses(1))
      .when(guess('5314'))
      .emits(guessed({ number: 2, hint: { correct: 4 } }), turnEnded('SOLVED'), contestEnded);
  });
});

describe('the message', () => {
  const messages = ({ game: { state } }) =>
    state.turns[0].attempts.map((attempt) => messageFor(state, attempt));

  it('gives the hint, then congratulates with the number of attempts', () => {
    expect(messages(given(SOLO, start(), guess('1234'), guess('5314')))).toEqual([
      '1234 gets 1C1W2P. You have 9 attempts left.',
      'Congratulations, Ada! You found 5314 in 2 attempts.',
    ]);
  });

  it('says sorry and gives the secret', () => {
    expect(messages(given({ ...SOLO, rules: { maxAttempts: 2 } }, start(), misses(2)))).toEqual([
      '9876 gets 0C4W0P. You have 1 attempt left.',
      'Sorry, Ada, you have no attempts left. The secret was 5314.',
    ]);
  });
});

describe('forfeiting', () => {
  it('needs no start and no order, and then has no time', () => {
    given(TWO)
      .when(forfeit(2))
      .emits(turnEnded('FORFEITED', { seat: 2, elapsedMs: null, byHost: false, secret: '7092' }));
  });

  it('stops a running clock, and says when the host did it', () => {
    given(TWO, start(), wait(70))
      .when(forfeit('host', 1))
      .emits(turnEnded('FORFEITED', { elapsedMs: 70, byHost: true }));
  });

  it('cannot undo a turn that has ended', () =>
    given(TWO, start(), guess('5314')).when(forfeit(1)).refuses('TURN_OVER'));
});

describe('a turn’s clock', () => {
  const timed = (rules = {}) => ({ ...TWO, rules: { turnSeconds: 10, ...rules } });

  it('does not run before the start', () => given(timed()).when(wait(60_000)).emits());

  it('allows a guess in the last millisecond', () => {
    given(timed(), start(), wait(9999))
      .when(guess('1234', 1))
      .emits(guessed({ number: 1 }));
  });

  it('makes a guess at the deadline late', () => {
    given(timed(), start(), wait(10_000))
      .when(guess('5314', 1))
      .refuses('TURN_OVER', /out of time/);
  });

  it('ends the turn at the deadline’s time, however late that is noticed', () => {
    given(timed(), wait(5), start())
      .when(wait(55_555))
      .emits(at(10_005, turnEnded('TIMED_OUT', { elapsedMs: 10_000 })));
  });

  it('ends several turns in the order of their deadlines', () => {
    given(timed({ order: 'SIMULTANEOUS' }), start(2), wait(1), start(1))
      .when(wait(20_000))
      .emits(
        at(10_000, turnEnded('TIMED_OUT', { seat: 2 })),
        at(10_001, turnEnded('TIMED_OUT', { seat: 1 })),
        at(10_001, contestEnded),
      );
  });
});

describe('an idle contest', () => {
  it('is abandoned, and its secrets published', () => {
    given(TWO, wait(5), start())
      .when(wait(IDLE))
      .emits(
        at(IDLE + 5, turnEnded('ABANDONED', { seat: 1, elapsedMs: IDLE, secret: '5314' })),
        at(IDLE + 5, turnEnded('ABANDONED', { seat: 2, elapsedMs: null, secret: '7092' })),
        at(IDLE + 5, contestEnded),
      );
  });

  it('gets its full time again with each event', () => {
    given(TWO, wait(IDLE - 1), start())
      .when(wait(IDLE - 1))
      .emits();
  });

  it('counts a time-out as an event', () => {
    given({ ...TWO, rules: { turnSeconds: IDLE_SECONDS } }, start())
      .when(wait(3 * IDLE))
      .emits(at(IDLE, turnEnded('TIMED_OUT')), at(2 * IDLE, turnEnded('ABANDONED')), contestEnded);
  });

  it('is abandoned before a longer clock runs out', () => {
    given({ ...SOLO, rules: { turnSeconds: 86_400 } }, start())
      .when(wait(86_400_000))
      .emits(at(IDLE, turnEnded('ABANDONED')), contestEnded);
  });

  it('is left alone once it is over', () =>
    given(SOLO, forfeit())
      .when(wait(2 * IDLE))
      .emits());
});
