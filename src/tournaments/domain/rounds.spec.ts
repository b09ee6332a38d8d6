import { describe, expect, it } from '@jest/globals';
import { event, wait } from '../../games/domain/scenario.fixture.js';
import {
  admit,
  close,
  finish,
  givenTwo,
  join,
  open,
  remove,
  score,
  turn,
  wholeRound,
} from './tournament.fixture.js';

const DAY_MS = 86_400_000;

describe('a round', () => {
  it('opens for 5 s to 14 days', () => {
    for (const seconds of [5, 1_209_600])
      givenTwo()
        .when(open(1, seconds))
        .emits(event('RoundOpened', { round: 1, seconds }));
    for (const seconds of [4, 1_209_601])
      givenTwo()
        .when(open(1, seconds))
        .refuses('INVALID_ARGUMENT', /seconds/);
  });

  it('follows the last, once that is scored, up to the thirtieth', () => {
    for (const round of [0, 2]) givenTwo().when(open(round)).refuses('INVALID_ARGUMENT', /round/);
    givenTwo(open(1))
      .when(open(2))
      .refuses('ROUND_IN_PROGRESS', /still open/);
    givenTwo(open(1), close(1))
      .when(open(2))
      .refuses('ROUND_IN_PROGRESS', /being scored/);
    givenTwo(Array.from({ length: 30 }, (_, index) => wholeRound(index + 1)))
      .when(open(31))
      .refuses('LIMIT_EXCEEDED', /30 rounds/);
  });

  it('is opened, begun, closed and scored once, however often that is asked', () => {
    const steps = wholeRound(1, turn(1));
    for (const [index, step] of steps.entries()) {
      givenTwo(steps.slice(0, index + 1))
        .when(step)
        .emits();
      givenTwo(steps, finish).when(step).emits();
    }
    givenTwo(steps)
      .when(score(1, turn(1, 1)))
      .emits();
  });

  it('admits an entrant only while it has a second left', () => {
    givenTwo()
      .when(admit(1, 1))
      .refuses('ROUND_NOT_OPEN', /not been opened/);
    givenTwo(open(1), wait(59_000))
      .when(admit(1, 1))
      .emits(event('EntrantAdmitted', { round: 1, entrant: 1 }));
    givenTwo(open(1), wait(59_001))
      .when(admit(1, 1))
      .refuses('ROUND_NOT_OPEN', /has closed/);
    givenTwo(open(1), close(1)).when(admit(1, 1)).refuses('ROUND_NOT_OPEN');
    givenTwo(wholeRound(1), open(2)).when(admit(1, 1)).refuses('ROUND_NOT_OPEN');
    givenTwo(open(1), remove(1)).when(admit(1, 1)).refuses('INVALID_ARGUMENT');
  });

  it('closes at its time, however late that is noticed, or by the organiser', () => {
    givenTwo(open(1)).when(wait(59_999)).emits();
    givenTwo(open(1))
      .when(wait(DAY_MS))
      .emits({ ...event('RoundClosed', { byOrganiser: false }), occurredAt: new Date(60_000).toISOString() });
    expect(givenTwo(open(1), wait(7000), close(1)).state.rounds).toMatchObject([
      { status: 'SCORING', closesAt: 7000 },
    ]);
    givenTwo().when(close(1)).refuses('ROUND_NOT_OPEN');
  });

  it('is scored with one ended turn for everyone who was admitted, even if they were removed since', () => {
    const begun = [open(1), admit(1, 2), admit(1, 1), remove(2)];
    givenTwo(begun)
      .when(score(1, turn(2), turn(1)))
      .refuses('ROUND_IN_PROGRESS');
    for (const results of [[turn(1)], [turn(2), turn(2)], [turn(2), turn(1, 3, 0, 'PLAYING')]])
      givenTwo(begun, close(1))
        .when(score(1, ...results))
        .refuses('INVALID_ARGUMENT');
    givenTwo(begun, close(1))
      .when(score(1, turn(2), turn(1)))
      .emits(event('RoundScored', { round: 1, results: [turn(2), turn(1)] }));
  });
});

describe('a tournament', () => {
  it('finishes only between rounds', () => {
    for (const steps of [[open(1)], [open(1), close(1)]])
      givenTwo(steps).when(finish).refuses('ROUND_IN_PROGRESS');
    givenTwo(wholeRound(1))
      .when(finish)
      .emits(event('TournamentFinished', { byOrganiser: true }));
    for (const step of [admit(1, 1), close(2)])
      givenTwo(wholeRound(1), finish).when(step).refuses('TOURNAMENT_OVER');
  });

  it('finishes by itself after 90 days with no event, but not with a round unscored', () => {
    const idle = givenTwo(wait(89 * DAY_MS), join('Alan'), wait(90 * DAY_MS - 1));
    expect(idle.state.over).toBe(false);
    idle.when(wait(1)).emits(event('TournamentFinished', { byOrganiser: false }));
    givenTwo(open(1), close(1))
      .when(wait(900 * DAY_MS))
      .emits();
  });
});
