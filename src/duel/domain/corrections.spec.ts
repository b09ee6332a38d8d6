import { describe, expect, it } from '@jest/globals';
import { event } from '../../games/domain/scenario.fixture.js';
import { answer, CASUAL, correct, given, miss } from './duel.fixture.js';

/** The computer has guessed 1023, which got 0, and 4567, which awaits its hint. */
const midway = (...steps) => given(CASUAL, answer('0'), miss, ...steps);
const hint = (plus, minus) => ({ correct: plus, misplaced: minus });

describe('correcting a hint', () => {
  it('lets the hint that it contradicted through', () => {
    const duel = midway();
    duel.when(answer('0')).refuses('CONTRADICTORY_HINT');
    duel
      .when(correct([1, '2p']))
      .emits(event('HintsCorrected', { corrections: [{ round: 1, hint: hint(0, 2) }] }));
    duel.when(answer('0')).emits(event('PlayerAnswered', { round: 2 }));
  });

  it('leaves the move, and the guess that awaits its answer, as they are', () => {
    expect(midway(correct([1, '+1'])).game.state).toMatchObject({
      awaiting: 'ANSWER',
      computerGuesses: [{ hint: hint(1, 0) }, { guess: '4567', hint: null }],
    });
    expect(midway(answer('-2'), correct([1, '+1'])).game.state.awaiting).toBe('GUESS');
  });

  it('has the computer guess by the hints as corrected', () => {
    midway(answer('-2'), correct([2, '0'], [1, '+3']))
      .when(miss)
      .emits(event('PlayerGuessed'), event('ComputerGuessed', { round: 3, guess: '1028' }));
  });

  it('makes the duel unranked from then on', () => {
    const { history } = given({ computerSecret: null }, answer('0'), correct([1, '+1']));
    expect(history.map(({ state }) => state.ranked)).toEqual([true, true, true, false]);
  });

  it('to +4 wins for the computer', () => {
    midway()
      .when(correct([1, '+4']))
      .emits(event('HintsCorrected'), event('DuelEnded', { winner: 'COMPUTER', ending: 'FOUND' }));
  });

  it('is suggested after a contradiction only while it is allowed', () => {
    const duel = midway(Array(9).fill(correct([1, '0'])));
    duel.when(answer('0')).refuses('CONTRADICTORY_HINT', /can be corrected/);
    duel
      .after(correct([1, '0']))
      .when(answer('0'))
      .refuses('CONTRADICTORY_HINT', /round 1 or 2\.$/);
  });

  it('is allowed ten times, however many hints each time, and a refusal is not one', () => {
    const duel = midway(answer('-2'), Array(9).fill(correct([1, '+1'], [2, '+1'])));
    duel.when(correct([1, 'x'])).refuses('INVALID_HINT');
    duel.when(correct([1, '+2'])).emits(event('HintsCorrected'));
    duel.when(correct([1, 'x'])).refuses('LIMIT_EXCEEDED', /10 times/);
    duel.when(miss).emits(event('PlayerGuessed'), event('ComputerGuessed'));
  });
});

describe('a correction is refused', () => {
  it('if the hints would then disagree, even for +4', () => {
    midway(answer('-2'))
      .when(correct([1, '+4']))
      .refuses('CONTRADICTORY_HINT', /round 1 or 2/, { suspectRounds: [1, 2] });
  });

  it('with no suspect, if no one round explains it', () => {
    midway(answer('+3'), miss, answer('+3'))
      .when(correct([1, '+4'], [2, '+4'], [3, '+4']))
      .refuses('CONTRADICTORY_HINT', /At least two/, { suspectRounds: [] });
  });

  it.each([
    [[], 'INVALID_ARGUMENT', /empty/],
    [[[0, '0']], 'INVALID_ARGUMENT', /in round 0. You have answered 1 round/],
    [[[2, '0']], 'INVALID_ARGUMENT', /in round 2. Answer its guess/],
    [[[3, '0']], 'INVALID_ARGUMENT', /in round 3. You have answered 1 round/],
    [
      [
        [1, '+1'],
        [1, '+1'],
      ],
      'INVALID_ARGUMENT',
      /round 1 twice/,
    ],
    [[[1, '12']], 'INVALID_HINT', /^Round 1: /],
  ])('for %j', (pairs, code, why) =>
    midway()
      .when(correct(...pairs))
      .refuses(code, why),
  );

  it('before the computer has guessed', () => {
    given({ rules: { firstToGuess: 'PLAYER' } })
      .when(correct([1, '0']))
      .refuses('INVALID_ARGUMENT', /answered 0 rounds/);
  });
});
