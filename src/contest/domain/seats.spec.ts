import { describe, expect, it } from '@jest/globals';
import { event } from '../../games/domain/scenario.fixture.js';
import { contestEnded, forfeit, given, guess, join, SOLO, start, turnEnded, TWO } from './contest.fixture.js';
import { seatsOf } from './seats.js';

const RACE = { rules: { order: 'SIMULTANEOUS' } };

describe('a seat’s token', () => {
  it('means its own seat', () =>
    given({ ...TWO, ...RACE })
      .when(start(2))
      .emits(event('TurnStarted', { seat: 2 })));

  it.each([start(1, 2), guess('1234', 1, 2), forfeit(1, 2)])('cannot send $type for another', (command) => {
    given(TWO).when(command).refuses('FORBIDDEN');
  });
});

describe('the host’s token', () => {
  it('means the current seat', () => {
    given(TWO, start(), guess('5314'))
      .when(start())
      .emits(event('TurnStarted', { seat: 2 }));
  });

  it('needs a seat to forfeit one of several', () => given(TWO).when(forfeit()).refuses('SEAT_REQUIRED'));

  it.each([start(), guess('1234')])('needs a seat for $type in a simultaneous contest', (command) => {
    given({ ...TWO, ...RACE })
      .when(command)
      .refuses('SEAT_REQUIRED');
  });

  it('needs no seat with one player', () => {
    given({ ...SOLO, ...RACE }, start(), guess('1234'))
      .when(forfeit())
      .emits(turnEnded('FORFEITED'), contestEnded);
  });

  it.each([start(), start('host', 2), guess('1234', 'host', 2)])(
    'cannot send $type for a seat that joined',
    (command) => {
      given(SOLO, join('Alan'), forfeit(1)).when(command).refuses('FORBIDDEN', /Alan/);
    },
  );

  it('can forfeit a seat that joined', () => {
    given(SOLO, join('Alan'))
      .when(forfeit('host', 2))
      .emits(turnEnded('FORFEITED', { seat: 2, byHost: true }));
  });

  it('plays for the seats that the host registered', () => {
    const { state } = given(TWO, join('Alan')).game;
    expect([seatsOf(state, 'host'), seatsOf(state, 3), seatsOf(state, 'invite')]).toEqual([[1, 2], [3], []]);
  });
});

it.each([0, -1, 3])('refuses seat %i of two, before the state of play and the guess', (seat) => {
  given(TWO)
    .when(guess('x', 'host', seat))
    .refuses('INVALID_ARGUMENT', /seat must be from 1 to 2/);
});
