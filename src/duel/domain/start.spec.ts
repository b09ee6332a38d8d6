import { describe, expect, it } from '@jest/globals';
import { sha256 } from '../../event-sourcing/domain/sha256.js';
import { event, IDLE_SECONDS, outcomeOf, salt } from '../../games/domain/scenario.fixture.js';
import { given, start } from './duel.fixture.js';

const RANDOM = { computerSecret: null };
const secretOf = (input) => start({ ...RANDOM, ...input }).vault.open(1).secret;

describe('starting a duel', () => {
  it('commits to the computer’s number, and makes its first guess', () => {
    expect(start({ ...RANDOM, name: '  Ada  L ', rules: { level: 'PERFECT' } }).decision).toEqual([
      event('DuelStarted', {
        rulesVersion: 1,
        listed: true,
        ranked: true,
        secretSource: 'RANDOM',
        idleSeconds: IDLE_SECONDS,
        rules: { level: 'PERFECT', firstToGuess: 'COMPUTER', allowLeadingZero: false },
        name: 'Ada L',
        commitment: sha256(`${salt(1)}:1023`),
      }),
      event('ComputerGuessed', { round: 1, guess: '1234' }),
    ]);
  });

  it('waits for the person, if they go first', () => {
    expect(given({ rules: { firstToGuess: 'PLAYER' } }).game).toMatchObject({
      version: 1,
      state: { awaiting: 'GUESS', computerGuesses: [] },
    });
  });

  it('draws and accepts a leading zero only where the rules allow it', () => {
    const rules = { allowLeadingZero: true };
    expect([secretOf({}), secretOf({ rules })]).toEqual(['1023', '0123']);
    expect(secretOf({ rules, computerSecret: ' ０ 9-8,7' })).toBe('0987');
  });

  it.each([
    [{ name: ' ' }, 'INVALID_NAME', /visible/],
    [{ computerSecret: '0123' }, 'INVALID_ARGUMENT', /computerSecret.*first digit/],
    [{ computerSecret: '1123' }, 'INVALID_ARGUMENT', /computerSecret.*repeated/],
    [{ computerSecret: '' }, 'INVALID_ARGUMENT', /computerSecret.*four digits/],
    [{ seed: 'cowbell' }, 'INVALID_ARGUMENT', /computerSecret or a seed, not both/],
    [{ ...RANDOM, seed: ' ' }, 'INVALID_ARGUMENT', /seed is blank/],
  ])('refuses %j', (input, code, why) => outcomeOf(start(input).decision).refuses(code, why));

  it.each([
    [{ listed: false }, 'RANDOM'],
    [{ computerSecret: '5314' }, 'PRESET'],
    [{ seed: '0' }, 'SEEDED'],
    [{ rules: { level: 'CASUAL' } }, 'RANDOM'],
    [{ rules: { firstToGuess: 'PLAYER' } }, 'RANDOM'],
    [{ rules: { allowLeadingZero: true } }, 'RANDOM'],
  ])('makes %j unranked', (input, secretSource) => {
    expect(given({ ...RANDOM, ...input }).game.state).toMatchObject({ ranked: false, secretSource });
  });
});

describe('a seed', () => {
  it('gives the computer the same number in every release', () => {
    expect(secretOf({ seed: 'cowbell' })).toBe('2483');
    expect(secretOf({ seed: 'cowbell', rules: { allowLeadingZero: true } })).toBe('0483');
  });

  it('gives it whatever the name, the level or who goes first', () => {
    const rules = { level: 'CASUAL', firstToGuess: 'PLAYER' };
    expect(secretOf({ seed: ' cowbell\n', name: 'Grace', rules })).toBe('2483');
  });

  it('leaves the computer’s guesses to chance', () => {
    const opening = (draw) => start({ ...RANDOM, seed: 'cowbell' }, draw).decision[1].data.guess;
    expect(opening(() => 0)).not.toBe(opening((count) => count - 1));
  });
});
