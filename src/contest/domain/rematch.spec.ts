import { expect, it } from '@jest/globals';
import { leagueOf } from '../../games/domain/league.js';
import { event, outcomeOf, Scenario } from '../../games/domain/scenario.fixture.js';
import { verifier } from '../../verifier.js';
import { forfeit, given, guess, join, start, TWO } from './contest.fixture.js';
import { contestDecider, type ContestGame } from './decider.js';
import { refuseRematch } from './rematch.js';

const LEAGUE_KEY = 'k'.repeat(32);
const over = (input = {}) =>
  given({ ...TWO, ...input }, join('Alan'), forfeit(1), forfeit(2), forfeit(3)).game.state;
const rematchOf = (previous, leagueKey = null as string | null) =>
  new Scenario<ContestGame>(contestDecider, 'OfferRematch', { previous, leagueKey, listed: previous.listed });

it('seats the same players under the same rules, with random secrets and no check mode, and so is ranked', () => {
  const previous = over({ rules: { order: 'SIMULTANEOUS', turnSeconds: 60, checkMode: true } });
  outcomeOf(rematchOf(previous).decision).emits(
    event('PlayersRegistered', {
      players: [
        { seat: 1, name: 'Ada' },
        { seat: 2, name: 'Grace' },
      ],
      rules: { order: 'SIMULTANEOUS', turnSeconds: 60, checkMode: false },
      secretSource: 'RANDOM',
      listed: true,
      ranked: true,
    }),
    event('PlayerJoined', { seat: 3, name: 'Alan' }),
  );
});

it.each([{ listed: false }, { rules: { maxAttempts: 3 } }])('is not ranked after %j', (input) => {
  expect(rematchOf(over(input)).game.state).toMatchObject({ ...input, ranked: false });
});

it('is in a league only if its key is given', () => {
  const previous = over({ leagueKey: LEAGUE_KEY });
  expect(rematchOf(previous).game.state.league).toBeNull();
  expect(rematchOf(previous, LEAGUE_KEY).game.state.league).toBe(leagueOf(LEAGUE_KEY));
  outcomeOf(rematchOf(previous, 'short').decision).refuses('INVALID_ARGUMENT', /league's key/);
});

it('does not let the host play a guest’s seat', () => {
  const rematch = rematchOf(over({ rules: { order: 'SIMULTANEOUS' } }));
  rematch.when(start('host', 3)).refuses('FORBIDDEN');
  rematch.when(start(3)).emits(event('TurnStarted', { seat: 3 }));
});

it('passes its audit as an ordinary contest', () => {
  const { history } = rematchOf(over()).after(start(1), guess('9876', 1), forfeit(2), forfeit(3));
  expect(
    verifier.audit(
      history.map((game) => game.event),
      [],
    ),
  ).toMatchObject({ valid: true, complete: true });
});

it('is the host’s to offer, and only after the end', () => {
  const live = given(TWO).game.state;
  for (const contest of [live, over()]) outcomeOf(refuseRematch(contest, 1)).refuses('FORBIDDEN');
  outcomeOf(refuseRematch(live, 'host')).refuses('INVALID_ARGUMENT', /not over/);
  expect(refuseRematch(over(), 'host')).toBeNull();
});
