import { describe, expect, it } from '@jest/globals';
import { event, IDLE_SECONDS, salt, wait } from '../../games/domain/scenario.fixture.js';
import { answer, CASUAL, given, guess, miss, resign } from './duel.fixture.js';
import { candidatesOf } from './state.js';

// The casual computer opens with 1023 here.

const ended = (winner, ending) => event('DuelEnded', { winner, ending, secret: '5314', salt: salt(1) });
const SECOND = { rules: { level: 'CASUAL', firstToGuess: 'PLAYER' } };

describe('answering', () => {
  it('gives the computer’s guess its hint, and the move to the person', () => {
    const duel = given(CASUAL);
    duel.when(answer('0')).emits(event('PlayerAnswered', { round: 1, hint: { correct: 0, misplaced: 0 } }));
    expect(duel.game.state.awaiting).toBe('GUESS');
    expect(candidatesOf(duel.game.state)).toHaveLength(6 * 5 * 4 * 3);
  });

  it('with +4 wins for the computer at once, and publishes its number', () => {
    given(CASUAL).when(answer('+4')).emits(event('PlayerAnswered'), ended('COMPUTER', 'FOUND'));
  });

  it('is refused out of order, before the hint is read', () => {
    given(CASUAL, answer('0'))
      .when(answer('x'))
      .refuses('NOT_YOUR_TURN', /your turn to guess/);
    given(SECOND).when(answer('0')).refuses('NOT_YOUR_TURN');
  });

  it('is refused for a hint that is none', () => given(CASUAL).when(answer('+3 -1')).refuses('INVALID_HINT'));
});

describe('a hint that contradicts the others', () => {
  it('is refused, and can be given again', () => {
    // Neither 1023 nor 4567 would leave two digits for a number of four.
    const duel = given(CASUAL, answer('0'), miss);
    duel
      .when(answer('0'))
      .refuses('CONTRADICTORY_HINT', /No number fits.*round 1 or 2/, { suspectRounds: [1, 2] });
    duel.when(answer('-2')).emits(event('PlayerAnswered', { round: 2 }));
  });

  it('does not name a round without which the rest still disagree', () => {
    // The computer goes on to 2456 and 3789, which between them leave only 0 and 1.
    given(CASUAL, answer('-1'), miss, answer('0'), miss)
      .when(answer('0'))
      .refuses('CONTRADICTORY_HINT', /round 2 or 3/, { suspectRounds: [2, 3] });
  });

  it('says so if only a number with a leading zero fits', () => {
    // The computer goes on to 1032, and only 0123 would give both hints.
    given(CASUAL, answer('+2 -2'), miss)
      .when(answer('-4'))
      .refuses('CONTRADICTORY_HINT', /leading zero/);
  });
});

describe('guessing', () => {
  it('gets a hint, and the computer’s next guess', () => {
    given(CASUAL, answer('0'))
      .when(guess(' １ 2-3,4 '))
      .emits(
        event('PlayerGuessed', { round: 1, guess: '1234', hint: { correct: 1, misplaced: 2 } }),
        event('ComputerGuessed', { round: 2, guess: '4567' }),
      );
  });

  it('opens each round, if the person goes first', () => {
    const duel = given(SECOND);
    duel.when(miss).emits(event('PlayerGuessed', { round: 1 }), event('ComputerGuessed', { round: 1 }));
    duel.when(answer('0')).emits(event('PlayerAnswered', { round: 1 }));
    duel.when(miss).emits(event('PlayerGuessed', { round: 2 }), event('ComputerGuessed', { round: 2 }));
  });

  it('right wins at once, with no last word for the computer', () => {
    given(SECOND)
      .when(guess('5314'))
      .emits(event('PlayerGuessed', { hint: { correct: 4, misplaced: 0 } }), ended('PLAYER', 'FOUND'));
  });

  it('is refused out of order, before the guess is read', () => {
    given(CASUAL)
      .when(guess('x'))
      .refuses('NOT_YOUR_TURN', /has guessed 1023/);
    given(SECOND, miss).when(miss).refuses('NOT_YOUR_TURN');
  });

  it.each(['123', '1123', '0123'])('%s is refused, as it could not be the number', (typed) => {
    given(SECOND).when(guess(typed)).refuses('INVALID_GUESS');
  });

  it('may start with 0 where the rules allow it, but still not repeat a digit', () => {
    const duel = given({ rules: { firstToGuess: 'PLAYER', allowLeadingZero: true } });
    duel.when(guess('0023')).refuses('INVALID_GUESS');
    duel.when(guess('0123')).emits(event('PlayerGuessed', { guess: '0123' }), event('ComputerGuessed'));
  });
});

describe('the computer wins', () => {
  it('when the person resigns, in either half of a round', () => {
    given(CASUAL).when(resign).emits(ended('COMPUTER', 'RESIGNED'));
    given(SECOND).when(resign).emits(ended('COMPUTER', 'RESIGNED'));
  });

  it('when the duel has stood idle since its last event, at that very time', () => {
    const idle = IDLE_SECONDS * 1000;
    const duel = given(CASUAL, wait(500), answer('0'));
    duel.when(wait(idle - 1)).emits();
    duel
      .when(wait(9))
      .emits({ ...ended('COMPUTER', 'ABANDONED'), occurredAt: new Date(500 + idle).toISOString() });
  });
});
