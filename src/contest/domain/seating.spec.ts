import { createHash } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { event, IDLE_SECONDS, salt } from '../../games/domain/scenario.fixture.js';
import { forfeit, given, join, register, start, TWO } from './contest.fixture.js';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const secretsOf = ({ game, vault }) => game.state.turns.map(({ seat }) => vault.open(seat).secret);
const FIVE = ['A', 'B', 'C', 'D', 'E'];

describe('registering', () => {
  it('seats the players from 1, and publishes a commitment to each secret', () => {
    expect(register({ ...TWO, names: [' Ada ', 'Grace'] }).decision).toEqual([
      event('PlayersRegistered', {
        rulesVersion: 1,
        listed: true,
        ranked: false,
        secretSource: 'PRESET',
        idleSeconds: IDLE_SECONDS,
        rules: {
          maxAttempts: 10,
          order: 'IN_TURN',
          allowRepeatsInGuess: false,
          turnSeconds: null,
          checkMode: false,
        },
        league: null,
        players: [
          { seat: 1, name: 'Ada', commitment: sha256(`${salt(1)}:5314`) },
          { seat: 2, name: 'Grace', commitment: sha256(`${salt(2)}:7092`) },
        ],
      }),
    ]);
  });

  it.each([
    [{ names: [] }, 'INVALID_PLAYER_COUNT', /1 to 5/],
    [{ names: [...FIVE, 'F'] }, 'INVALID_PLAYER_COUNT', /not 6/],
    [{ names: ['Ada', ' '] }, 'INVALID_NAME', /Player 2/],
    [{ names: ['Straße', 'STRASSE'] }, 'DUPLICATE_NAME', /Straße/],
    [{ names: ['Ada', 'Ada\u200b'] }, 'DUPLICATE_NAME', /Ada/],
    [{ rules: { maxAttempts: 0 } }, 'INVALID_ARGUMENT', /maxAttempts/],
    [{ rules: { maxAttempts: 31 } }, 'INVALID_ARGUMENT', /maxAttempts/],
    [{ rules: { turnSeconds: 0 } }, 'INVALID_ARGUMENT', /turnSeconds/],
    [{ rules: { turnSeconds: 86_401 } }, 'INVALID_ARGUMENT', /turnSeconds/],
    [{ leagueKey: 'k'.repeat(31) }, 'INVALID_ARGUMENT', /league's key has 32 to 200/],
    [{ leagueKey: 'k'.repeat(201) }, 'INVALID_ARGUMENT', /league's key has 32 to 200/],
    [{ leagueKey: ' '.repeat(32) }, 'INVALID_ARGUMENT', /league's key has 32 to 200/],
    [{ seed: ' ' }, 'INVALID_ARGUMENT', /seed is blank/],
    [{ secrets: [] }, 'INVALID_ARGUMENT', /one for each name/],
    [{ secrets: ['1123'], rules: { allowRepeatsInGuess: true } }, 'INVALID_ARGUMENT', /secrets.*repeated/],
    [{ secrets: ['0123'] }, 'INVALID_ARGUMENT', /secrets.*first digit/],
    [{ secrets: ['5314'], seed: 's' }, 'INVALID_ARGUMENT', /not both/],
  ])('refuses %j', (input, code, why) => {
    expect(register(input).decision).toMatchObject({ code, message: expect.stringMatching(why) });
  });

  it.each([
    [{}, true],
    [{ rules: { order: 'SIMULTANEOUS', turnSeconds: 86_400 } }, true],
    [{ leagueKey: 'k'.repeat(200) }, true],
    [{ rules: null, secrets: null, seed: null, leagueKey: null }, true],
    [{ listed: false }, false],
    [{ secrets: ['5314'] }, false],
    [{ seed: '0' }, false],
    [{ rules: { checkMode: true } }, false],
    [{ rules: { maxAttempts: 30 } }, false],
    [{ rules: { allowRepeatsInGuess: true } }, false],
  ])('makes %j ranked: %s', (input, ranked) => expect(given(input).game.state.ranked).toBe(ranked));

  it('names a league by the start of its key’s hash', () => {
    const leagueKey = 'k'.repeat(32);
    expect(given({ leagueKey }).game.state.league).toBe(sha256(leagueKey).slice(0, 16));
  });

  it('reads preset secrets as people type them', () => {
    expect(secretsOf(given({ secrets: [' ５ 3-1,4'] }))).toEqual(['5314']);
  });
});

describe('a seed', () => {
  it('deals the same secrets in every release', () => {
    expect(secretsOf(given({ names: FIVE, seed: 'cowbell' }))).toEqual([
      '2049',
      '2875',
      '7926',
      '7059',
      '9610',
    ]);
  });

  it('deals by seat alone, whatever the names, the rules or the way in', () => {
    const joined = given({ seed: ' cowbell\n', rules: { maxAttempts: 3 } }, join('Grace'));
    expect(secretsOf(joined)).toEqual(secretsOf(given({ names: ['A', 'B'], seed: 'cowbell' })));
  });

  it('deals the same secrets however its accents were typed', () => {
    expect(secretsOf(given({ seed: 'cafe\u0301' }))).toEqual(secretsOf(given({ seed: 'café' })));
  });
});

describe('joining', () => {
  it('takes the next seat, also once play has begun', () => {
    given(TWO, start())
      .when(join(' Alan '))
      .emits(event('PlayerJoined', { seat: 3, name: 'Alan', commitment: sha256(`${salt(3)}:9876`) }));
  });

  it('deals a random secret where the host preset the others', () => {
    expect(secretsOf(given(TWO, join('Alan')))).toEqual(['5314', '7092', '9876']);
  });

  it('refuses a sixth player, before looking at the name', () => {
    given({ names: FIVE }).when(join('')).refuses('INVALID_PLAYER_COUNT');
  });

  it('refuses a name that is taken, even by someone who has finished', () => {
    given(TWO, forfeit(1)).when(join('ADA')).refuses('DUPLICATE_NAME');
  });

  it('refuses a name that only looks like one that is taken', () => {
    given(TWO).when(join('A\u200bda')).refuses('DUPLICATE_NAME');
  });

  it('refuses an invalid name', () => given(TWO).when(join('\u202e')).refuses('INVALID_NAME'));
});
