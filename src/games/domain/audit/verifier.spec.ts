import { describe, expect, it } from '@jest/globals';
import * as contest from '../../../contest/domain/contest.fixture.js';
import * as duel from '../../../duel/domain/duel.fixture.js';
import * as pairs from '../../../pairs/domain/pairs.fixture.js';
import { verifier } from '../../../verifier.js';
import { salt, wait } from '../scenario.fixture.js';
import { commitmentTo } from '../vault.js';
import { detailOf } from './finding.js';
import { forged, later, logOf, rehashed } from './forger.fixture.js';

const { guess, start } = contest;
/** Registered, started, 1234, 5314, solved, ended. */
const SOLVED = logOf(
  contest.given(contest.SOLO, start(), wait(1000), guess('1234'), wait(500), guess('5314')),
);

const findings = (log, ...receipts) =>
  verifier.audit(log, receipts).findings.map((each) => `${each.check} ${each.version}: ${detailOf(each)}`);
const only = (pattern) => [expect.stringMatching(pattern)];

describe('the chain', () => {
  it.each([
    [
      'an event whose hash is not its own',
      { hash: 'f'.repeat(64) },
      /^CHAIN 6: Expected hash to be "[0-9a-f]{64}"/,
    ],
    [
      'a string that cannot be hashed',
      { gameId: '\ud800' },
      /^CHAIN 6: Expected an event that RFC 8785 can hash/,
    ],
    ['an event of another game', { gameId: 'other' }, /^CHAIN 6: Expected gameId to be "[\d-]{36}"/],
    [
      'a time in another form',
      { occurredAt: '1970-01-01T00:00:01.5Z' },
      /^CHAIN 6: Expected occurredAt to be a time/,
    ],
    [
      'a time that is none',
      { occurredAt: '1970-02-30T00:00:00.000Z' },
      /^CHAIN 6: Expected occurredAt to be a time/,
    ],
    ['a time that runs back', { occurredAt: '1970-01-01T00:00:01.499Z' }, /^CHAIN 6: .*01.500Z" or later/],
  ])('shows %s', (_what, change, pattern) => {
    expect(findings(SOLVED.with(5, { ...SOLVED[5], ...change }))).toContainEqual(
      expect.stringMatching(pattern),
    );
  });

  it('says once that a program rewrote the times, unless an event was changed too', () => {
    const saved = SOLVED.map((event) => ({ ...event, occurredAt: event.occurredAt.replace('Z', '+00:00') }));
    const summaries = (log) => [...new Set(verifier.audit(log).findings.map(({ summary }) => summary))];
    expect(summaries(saved)).toEqual(only(/^Times in this copy were rewritten/));
    expect(summaries(saved.with(2, { ...saved[2], data: { ...saved[2].data, guess: '1235' } }))).toContain(
      "Ada's guess 1 (1235) was changed after it was logged.",
    );
  });

  it('shows a gap once, where it is', () => {
    expect(findings(SOLVED.toSpliced(2, 1)).filter((line) => line.startsWith('CHAIN'))).toEqual([
      'CHAIN 3: Expected version to be 3, but found 4.',
      expect.stringMatching(/^CHAIN 3: Expected previousHash to be/),
    ]);
  });
});

describe('a receipt', () => {
  it('is honoured as it is pasted', () => {
    expect(findings(SOLVED, ` ${SOLVED[2].hash.toUpperCase()}\n`)).toEqual([]);
  });

  it.each(['', 'abc', `${SOLVED[2].hash}0`])('is never taken as left out when it is "%s"', (receipt) => {
    expect(findings(SOLVED, receipt)).toEqual(only(/^RECEIPT null: .*64 hex digits/));
  });

  it('alone shows a forgery that is legal from end to end, and only if it was given after it', () => {
    const slower = rehashed(SOLVED.with(2, later(SOLVED[2], 1)));
    expect([findings(slower), findings(slower, SOLVED[1].hash)]).toEqual([[], []]);
    expect(findings(slower, SOLVED[2].hash)).toEqual(only(/^RECEIPT null: .*no event up to version 6/));
  });

  it('is checked however many others come with it, in any order', () => {
    const slower = rehashed(SOLVED.with(2, later(SOLVED[2], 1)));
    const [first, last] = [SOLVED[0].hash, SOLVED[5].hash];
    expect(findings(slower, last, first)).toEqual(only(new RegExp(`^RECEIPT.*${last}`)));
    expect(findings(slower, first, last, last)).toEqual(only(new RegExp(`^RECEIPT.*${last}`)));
  });

  it('shows a log that was cut short before it', () => {
    expect(findings(SOLVED.slice(0, 3), SOLVED[5].hash)).toEqual(only(/^RECEIPT/));
  });

  it('is not honoured by a hash that was only copied in', () => {
    expect(findings(SOLVED.with(2, later(SOLVED[2], 1)), SOLVED[5].hash)).toEqual([
      expect.stringMatching(/^CHAIN 3/),
      expect.stringMatching(/^RECEIPT 6: .*breaks before then, at version 3/),
    ]);
  });
});

describe('a contest', () => {
  it('has each false value named, once, with the true one', () => {
    const log = forged(forged(SOLVED, 3, { hint: { correct: 2, misplaced: 0 } }), 5, { elapsedMs: 900 });
    expect(findings(log)).toEqual([
      'RULES 3: Expected hint in GuessSubmitted to be 1C1W2P (+1 -2), but found 2C2W0P (+2 -0).',
      'RULES 5: Expected elapsedMs in TurnEnded to be 1500, but found 900.',
    ]);
  });

  it.each([
    [1, { ranked: true }, /^RULES 1: Expected ranked in PlayersRegistered to be false, but found true/],
    [
      1,
      { rulesVersion: 2 },
      /^RULES 1: Expected rulesVersion .* to be 1, the only one that this release knows/,
    ],
    [1, { players: [] }, /^RULES 1: .*refuse: INVALID_PLAYER_COUNT/],
    [
      1,
      { rules: { ...SOLVED[0].data.rules, maxAttempts: 31 } },
      /^RULES 1: .*maxAttempts must be from 1 to 30/,
    ],
    [1, { league: 'x' }, /^RULES 1: Expected league in PlayersRegistered to be 16 lower-case hex digits/],
    [2, { seat: 2 }, /^RULES 2: .*a TurnStarted that they refuse: INVALID_ARGUMENT/],
    [2, { seat: '1' }, /^RULES 2: Expected seat in TurnStarted to be a whole number, but found "1"/],
    [3, { guess: '1 2 3 4' }, /^RULES 3: Expected guess in GuessSubmitted to be "1234"/],
    [3, { guess: '1123' }, /^RULES 3: .*INVALID_GUESS/],
    [3, { hint: null }, /^RULES 3: Expected hint in GuessSubmitted to be given, but found null/],
    [3, { bonus: 1 }, /^RULES 3: Expected bonus in GuessSubmitted to be absent, but found 1/],
    [5, { byHost: true }, /^RULES 5: Expected byHost in TurnEnded to be false/],
    [
      5,
      { salt: salt(2) },
      /^COMMITMENT 5: Expected a secret and salt that hash to \w{64}, the commitment of version 1/,
    ],
  ])('fails if event %d has %j', (version, change, pattern) => {
    expect(findings(forged(SOLVED, version, change))).toEqual(only(pattern));
  });

  it.each([
    [
      { secret: '5314', salt: 'abc' },
      /^COMMITMENT 3: Expected a salt of 32 or more hex digits, but found "abc"/,
    ],
    [{ secret: '5514', salt: salt(1) }, /^RULES 3: Expected a secret that the rules allow, but found "5514"/],
  ])('fails if it truly committed to %j', (opening, pattern) => {
    const log = logOf(contest.given(contest.SOLO, start(), contest.forfeit()));
    const players = [{ seat: 1, name: 'Ada', commitment: commitmentTo(opening) }];
    expect(findings(forged(forged(log, 1, { players }), 3, opening))).toEqual(only(pattern));
  });

  it('passes when it is ranked, and fails if it then says that it is not', () => {
    const log = logOf(contest.given({ rules: { order: 'SIMULTANEOUS', turnSeconds: 5 } }));
    expect([log[0].data.ranked, findings(log)]).toEqual([true, []]);
    expect(findings(forged(log, 1, { ranked: false }))).toEqual(only(/^RULES 1: Expected ranked/));
  });

  it('does not have its names judged', () => {
    const log = logOf(contest.given(contest.SOLO, contest.join('Alan')));
    const players = [{ ...log[0].data.players[0], name: '\x1b' }];
    expect(findings(forged(forged(log, 1, { players }), 2, { name: '\x1b' }))).toEqual([]);
  });

  it('fails with an event of another kind of game, or of none', () => {
    const retyped = (index, type) => findings(rehashed(SOLVED.with(index, { ...SOLVED[index], type })));
    expect(retyped(2, 'constructor')).toEqual(only(/^RULES 3: Expected an event of a contest game/));
    expect(retyped(0, 'TurnStarted')).toEqual(
      only(/^RULES 1: Expected one of PlayersRegistered, DuelStarted/),
    );
  });

  it('fails with a time-out before its time', () => {
    const log = logOf(contest.given({ ...contest.SOLO, rules: { turnSeconds: 2 } }, start(), wait(2000)));
    expect(findings(rehashed(log.map((event, index) => (index < 2 ? event : later(event, -1)))))).toEqual([
      'RULES 3: Expected a move, or else nothing until the deadline at 1970-01-01T00:00:02.000Z, but found a TurnEnded that no move led to.',
    ]);
  });
});

describe('while a secret is live', () => {
  const LIVE = logOf(contest.given(contest.SOLO, start(), guess('1234'), guess('5678')));

  it('a false hint passes if some secret could give it', () => {
    expect(findings(forged(LIVE, 4, { hint: { correct: 0, misplaced: 1 } }))).toEqual([]);
  });

  it('a hint that no secret could give with the others fails', () => {
    expect(findings(forged(LIVE, 4, { hint: { correct: 0, misplaced: 2 } }))).toEqual([
      'RULES 4: Expected a hint for 5678 that some secret could give along with the earlier ones, but found 0C2W2P (+0 -2).',
    ]);
  });

  it('a cell can hold only 1 to 25', () => {
    const log = logOf(pairs.given({}, pairs.reveal(0, 0)));
    expect(findings(forged(log, 2, { value: 25 }))).toEqual([]);
    expect(findings(forged(log, 2, { value: 26 }))).toEqual(only(/^RULES 2: .*from 1 to 25, but found 26/));
  });
});

describe('a duel', () => {
  /** Started, 1023, answered, 1234, and the computer's second guess. */
  const rounds = (input) => logOf(duel.given(input, duel.answer('+0 -0'), duel.miss));

  it.each([
    [
      {},
      2,
      { guess: '0123' },
      /^RULES 2: Expected the computer to guess an allowed number, but found "0123"/,
    ],
    [duel.CASUAL, 5, { guess: '1567' }, /^RULES 5: Expected the casual computer to guess a number that fits/],
    [{}, 3, { hint: { correct: 3, misplaced: 1 } }, /^RULES 3: .*INVALID_HINT/],
    [
      {},
      3,
      { hint: { correct: 4, misplaced: 0 } },
      /^RULES 4: Expected DuelEnded at .*, but found PlayerGuessed/,
    ],
  ])('of %j fails if event %d has %j', (input, version, change, pattern) => {
    expect(findings(forged(rounds(input), version, change))).toEqual(only(pattern));
  });

  it('fails if the person’s hints contradict each other', () => {
    const log = rounds(duel.CASUAL);
    const answered = {
      ...log[4],
      type: 'PlayerAnswered',
      data: { round: 2, hint: { correct: 0, misplaced: 0 } },
    };
    expect(findings(rehashed([...log, answered]))).toEqual(only(/^RULES 6: .*CONTRADICTORY_HINT/));
  });

  it('fails if the perfect computer needs an eighth guess', () => {
    const [started, ...round] = rounds({}).slice(0, 4);
    const eight = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((number) =>
      round.map((event) => ({ ...event, data: { ...event.data, round: number } })),
    );
    expect(findings(rehashed([started, ...eight]))).toEqual(only(/^RULES 23: .*at most 7 guesses/));
  });
});

it('takes a board only as 25 plain numbers', () => {
  const log = logOf(pairs.given({}, pairs.reveal(0, 0), pairs.reveal(4, 4)));
  for (const secret of [
    `${pairs.BOARD.join()},1`,
    ` ${pairs.BOARD.join()}`,
    '1',
    pairs.BOARD.join().replace('24', '26'),
  ]) {
    const commitment = commitmentTo({ secret, salt: salt(1) });
    expect(findings(forged(forged(log, 1, { commitment }), 4, { secret }))).toEqual(
      only(/^RULES 4: .*rules allow/),
    );
  }
});

it('passes a stored game whose names look alike, which no new game may have', () => {
  const log = logOf(contest.given(contest.TWO, contest.join('Alan')));
  const [ada, grace] = log[0].data.players;
  const twins = forged(log, 1, { players: [ada, { ...grace, name: 'Ada\u200b' }] });
  expect(findings(forged(twins, 2, { name: 'A\u200bda' }))).toEqual([]);
});
