import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { replay } from '../../event-sourcing/domain/stream.js';
import { logOf } from '../../games/domain/audit/forger.fixture.js';
import { wait } from '../../games/domain/scenario.fixture.js';
import { rerun } from './audit/rerun.js';
import { tournamentDecider } from './decider.js';
import { standingsOf } from './standings.js';
import { presentEntrants } from './state.js';
import * as step from './tournament.fixture.js';

const SAMPLE = { seed: 7, numRuns: 100 };

const anyStep = fc.record({
  choice: fc.nat(39),
  entrant: fc.integer({ min: 1, max: 4 }),
  name: fc.constantFrom('Ada', 'ADA', 'Grace', 'Alan', 'Edsger'),
  attempts: fc.integer({ min: 1, max: 10 }),
});

/** Commands in any order, of which many are refused. */
const anyPlay = fc.array(anyStep, { minLength: 30, maxLength: 60 }).map((steps) => {
  const play = step.given();
  for (const { choice, entrant, name, attempts } of steps) {
    const { length: round, [round - 1]: last } = play.state.rounds;
    const common = [
      step.join(name),
      step.open(round + 1),
      step.admit(round, entrant),
      step.admit(round, 1),
      step.score(round, ...(last?.admitted ?? []).map((each) => step.turn(each, attempts))),
      wait(attempts * 7000),
    ];
    const rare = [
      ...[step.close(round), step.close(round), step.setEntry(false), step.setEntry(true)],
      ...[step.rename(entrant, name), step.remove(entrant), step.reissue(1), step.takeOver(1, name)],
      ...[step.finish, wait(100 * 86_400_000)],
    ];
    play.take(rare[choice] ?? common[choice % common.length]);
  }
  return play;
});

const always = (check) => fc.assert(fc.property(anyPlay, check), SAMPLE);

it('brings up every kind of event', () => {
  const types = fc.sample(anyPlay, SAMPLE).flatMap((play) => logOf(play).map(({ type }) => type));
  expect(new Set(types).size).toBe(13);
});

it('has a log that passes the audit, names no player or code, and alone gives the standings', () => {
  always((play) => {
    const log = logOf(play);
    expect(rerun(log).findings).toEqual([]);
    expect(JSON.stringify(log)).not.toMatch(/id of|"organiser"|ABCD1234|NEWC0DE1/);
    expect(standingsOf(replay([tournamentDecider], log).at(-1)?.state as never)).toEqual(
      standingsOf(play.state),
    );
  });
});

it('keeps names apart, has one round at a time, and scores each admission once and for good', () => {
  always(({ history, state: last }) => {
    for (const { state } of history) {
      const names = presentEntrants(state).map(({ name }) => name.toLowerCase());
      expect(new Set(names).size).toBe(names.length);
      const scored = state.rounds.filter(({ status }) => status === 'SCORED');
      expect(state.rounds.length - scored.length).toBeLessThanOrEqual(state.over ? 0 : 1);
      expect(last.rounds.slice(0, scored.length)).toEqual(scored);
      for (const { admitted, results } of scored)
        expect(results.map(({ entrant }) => entrant)).toEqual([...new Set(admitted)]);
    }
    expect(history.filter(({ state }) => state.over).length).toBeLessThanOrEqual(1);
  });
});
