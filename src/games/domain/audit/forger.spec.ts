import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { anyPlay } from '../../../contest/domain/plays.fixture.js';
import { anyDuel } from '../../../duel/domain/plays.fixture.js';
import { anyPairs } from '../../../pairs/domain/pairs.fixture.js';
import { verifier } from '../../../verifier.js';
import { hintFor } from '../hint.js';
import { SECRETS } from '../numbers.js';
import { IDLE_SECONDS } from '../scenario.fixture.js';
import { commitmentTo, pick, seededDraw } from '../vault.js';
import { forged, later, logOf, rehashed } from './forger.fixture.js';

const HINTS = [0, 1, 2, 3, 4].flatMap((correct) =>
  [0, 1, 2, 3, 4].map((misplaced) => ({ correct, misplaced })),
);
const RESULTS = {
  status: ['SOLVED', 'FAILED', 'FORFEITED', 'TIMED_OUT', 'ABANDONED'],
  winner: ['COMPUTER', 'PLAYER'],
  ending: ['FOUND', 'RESIGNED', 'ABANDONED'],
  outcome: ['WON', 'LOST', 'ABANDONED'],
  ranked: [true, false],
};

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const another = (choices, value, draw) =>
  pick(
    choices.filter((each) => !same(each, value)),
    draw,
  );
const isSecretHint = ({ type }) => ['GuessSubmitted', 'PlayerGuessed', 'CellRevealed'].includes(type);
const isByHand = ({ data }) => data.status === 'FORFEITED' || data.ending === 'RESIGNED';
const isLapse = ({ data }) => /ABANDONED|TIMED_OUT/.test(data.status ?? data.ending ?? data.outcome);
/** Whether the event happens at a time that someone chose, and not one that the rules fix. */
const isMove = (event) =>
  isByHand(event) || !/Ended|Computer|Registered|(Duel|Pairs)Started/.test(event.type);
const ofSeat = (log, { data }) => log.filter((each) => each.data.seat === data.seat);

// Each forgery has a test for the events at which it is sure to break the rules, and then does so. The tests reason
// from the rules alone: dropping the last guess before a forfeit, say, leaves a legal game, and so is not here.
const FORGERIES = {
  'a false hint': [
    isSecretHint,
    (log, { version, data }, draw) =>
      'hint' in data
        ? forged(log, version, { hint: another([...HINTS, null], data.hint, draw) })
        : forged(log, version, { value: ((data.value + draw(24)) % 25) + 1 }),
  ],
  'a false result': [
    ({ data }) => Object.keys(RESULTS).some((field) => field in data),
    (log, { version, data }, draw) => {
      const field = pick(
        Object.keys(RESULTS).filter((each) => each in data),
        draw,
      );
      return forged(log, version, { [field]: another(RESULTS[field], data[field], draw) });
    },
  ],
  'a false time taken': [
    ({ data }) => 'elapsedMs' in data,
    (log, { version, data }, draw) =>
      forged(log, version, { elapsedMs: data.elapsedMs + pick([-1, 1, 1000], draw) }),
  ],
  'a false time of day': [
    (event) => event.version > 1 && (event.type === 'TurnStarted' || !isMove(event)),
    (log, event, draw) => rehashed(log.with(event.version - 1, later(event, pick([-1, 1, 5000], draw)))),
  ],
  'a deadline put off, with all that follows it': [
    isLapse,
    (log, { version }) => rehashed(log.map((each) => (each.version >= version ? later(each, 1) : each))),
  ],
  'a move after the game was abandoned': [
    isMove,
    (log, { version }) =>
      rehashed(log.map((each) => (each.version >= version ? later(each, IDLE_SECONDS * 1000) : each))),
  ],
  'another secret': [
    ({ data }) => 'secret' in data,
    (log, { version, data }, draw) => forged(log, version, { secret: otherSecret(data.secret, draw) }),
  ],
  'another secret, with a commitment to match': [
    (event) => isSecretHint(event) && event.data.hint !== null,
    (log, hinted, draw) => {
      const { secret, salt } = ofSeat(log, hinted).find(({ data }) => data.secret).data;
      const other = contradicting(hinted.data, secret, draw);
      const swapped = JSON.stringify(log)
        .replace(commitmentTo({ secret, salt }), commitmentTo({ secret: other, salt }))
        .replace(
          JSON.stringify({ secret, salt }).slice(1, -1),
          JSON.stringify({ secret: other, salt }).slice(1, -1),
        );
      return rehashed(JSON.parse(swapped));
    },
  ],
  'a dropped event': [
    (event, log) => event.version < log.length && isNeeded(event, log),
    (log, { version }) => rehashed(log.toSpliced(version - 1, 1)),
  ],
  'a doubled event': [
    ({ type }) => type !== 'HintsCorrected',
    (log, event) => rehashed(log.toSpliced(event.version, 0, event)),
  ],
  'a move after the end': [
    isMove,
    (log, event) => rehashed([...log, { ...event, occurredAt: log.at(-1).occurredAt }]),
  ],
  'two events swapped, each at the other’s time': [
    (event, log) => event.version < log.length && mustPrecede(event, log[event.version], log),
    (log, first) => {
      const second = log[first.version];
      const swapped = [
        { ...second, occurredAt: first.occurredAt },
        { ...first, occurredAt: second.occurredAt },
      ];
      return rehashed(log.toSpliced(first.version - 1, 2, ...swapped));
    },
  ],
};

function otherSecret(secret, draw) {
  return secret.includes(',')
    ? contradicting({ row: draw(5), column: draw(5) }, secret, draw)
    : another(SECRETS, secret, draw);
}

function contradicting({ guess, hint, row, column }: Record<string, never>, secret, draw) {
  if (!secret.includes(','))
    return pick(
      SECRETS.slice(0, 900).filter((each) => !same(hintFor(each, guess), hint)),
      draw,
    );
  const cells = secret.split(',').map(Number);
  return cells.with(row * 5 + column, (cells[row * 5 + column] % 25) + 1).join();
}

function isNeeded(event, log) {
  const next = ofSeat(log.slice(event.version), event)[0];
  if (event.type === 'GuessSubmitted')
    return next.type === 'GuessSubmitted' || /SOLVED|FAILED/.test(next.data.status);
  if (event.type === 'PlayerAnswered')
    return log.slice(event.version).some(({ type }) => type === 'PlayerGuessed');
  if (event.type === 'CellRevealed') return next.type === 'PairsEnded' || log.at(-1).data.outcome === 'LOST';
  return event.type !== 'HintsCorrected';
}

function mustPrecede(first, second, log) {
  if (first.version === 1 || second.version === log.length) return true;
  if ([first, second].some(({ type }) => type === 'HintsCorrected' || type === 'CellRevealed')) return false;
  return first.data.seat === second.data.seat;
}

describe.each([
  ['contest', anyPlay, []],
  ['duel', anyDuel, ['a false time taken']],
  ['game of pairs', anyPairs, ['a false time taken']],
])('any legal %s', (_kind, anyGame, inapplicable) => {
  const logs = fc.sample(anyGame, { seed: 41, numRuns: 80 }).map(logOf);

  it('passes, and is complete', () => {
    for (const log of logs) {
      const report = {
        valid: true,
        complete: true,
        eventCount: log.length,
        headHash: log.at(-1).hash,
        findings: [],
      };
      expect(verifier.audit(log, [log[0].hash])).toEqual(report);
    }
  });

  it('passes, but is not complete, wherever it is cut short', () => {
    for (const log of logs.slice(0, 25)) {
      for (let length = 1; length < log.length; length++) {
        expect(verifier.audit(log.slice(0, length))).toMatchObject({ findings: [], complete: false });
      }
    }
  });

  const applicable = Object.entries(FORGERIES).filter(([name]) => !inapplicable.includes(name));
  it.each(applicable)('fails with %s, though every hash is recomputed', (_name, [fits, forge]) => {
    const places = logs.flatMap((log) =>
      log.filter((event) => fits(event, log)).map((event) => ({ log, event })),
    );
    expect(places.length).toBeGreaterThan(10);
    const property = fc.property(fc.nat(places.length - 1), fc.nat(), (place, chance) => {
      const { log, event } = places[place];
      const { valid, findings } = verifier.audit(forge(log, event, seededDraw(`${chance}`)));
      expect(valid).toBe(false);
      // The hashes must not be what gave it away.
      expect(
        findings.filter(({ check, message }) => check === 'CHAIN' && !message.includes('or later')),
      ).toEqual([]);
      expect(findings[0]).toMatchObject({
        version: expect.any(Number),
        message: expect.stringMatching(/^.+\. Expected .+, but found .+\.$/),
        // A player is spared JSON, hashes, and the names of types.
        summary: expect.not.stringMatching(/[{}?]|[0-9a-f]{32}|[a-z][A-Z]|undefined|[Ee]vent \d/),
      });
    });
    fc.assert(property, { seed: 42, numRuns: 80 });
  });

  it('never makes the audit throw, whatever is put anywhere in its data, and then fails by its receipt', () => {
    const anyValue = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.integer({ min: -1, max: 31 }),
      fc.constant(2 ** 53 - 1),
    );
    const property = fc.property(fc.constantFrom(...logs), fc.nat(), anyValue, (log, chance, value) => {
      const draw = seededDraw(`${chance}`);
      const copy = JSON.parse(JSON.stringify(log));
      let [holder, key] = [pick(copy, draw), 'data'];
      while (holder[key] && typeof holder[key] === 'object' && draw(8) > 0) {
        [holder, key] = [holder[key], pick([...Object.keys(holder[key]), 'constructor'], draw)];
      }
      fc.pre(!same(holder[key], value));
      holder[key] = value;
      fc.pre(!same(copy, log));
      const { findings } = verifier.audit(rehashed(JSON.parse(JSON.stringify(copy))), [log.at(-1).hash]);
      expect(findings.at(-1)?.check).toBe('RECEIPT');
    });
    fc.assert(property, { seed: 43, numRuns: 300 });
  });
});
