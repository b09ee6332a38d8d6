// The forger of forger.spec.ts, who now keeps to the rules, and has every receipt that the site ever gave, but not its key.
import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { anyPlay } from '../../../contest/domain/plays.fixture.js';
import { anyDuel } from '../../../duel/domain/plays.fixture.js';
import { verify } from '../../../lib/verify.js';
import { anyPairs } from '../../../pairs/domain/pairs.fixture.js';
import { altered, newSigner } from '../../../receipts/signing.fixture.js';
import { transcriptOf } from '../transcript.js';
import { pick, seededDraw } from '../vault.js';
import { forged, later, logOf, rehashed } from './forger.fixture.js';

const [site, forger] = [newSigner(), newSigner()];
const keys = site.jwks;
const claimOf = ({ gameId, version, hash }) => ({ gameId, version, hash });
const signed = (log, by = site) => transcriptOf(log, by.sign(log.at(-1)));
const summaries = (report) => report.findings.map(({ summary }) => summary);
const asGame = (log, gameId) => rehashed(log.map((event) => ({ ...event, gameId })));

/** The log up to some event, and then the game given up, or else abandoned, as its rules would have it. */
function cutAndContinued(log, draw) {
  const published = log.filter(({ data }) => 'secret' in data);
  const length = 1 + draw(published[0].version - 1);
  const [start, last] = [log.slice(0, length), log[length - 1]];
  const ending = (data) => [
    { ...published[0], occurredAt: last.occurredAt, data: { ...published[0].data, ...data } },
  ];
  if (log[0].type === 'DuelStarted')
    return rehashed([...start, ...ending({ winner: 'COMPUTER', ending: 'RESIGNED' })]);
  if (log[0].type === 'PairsStarted')
    return rehashed([...start, later(ending({ outcome: 'ABANDONED' })[0], 1000 * log[0].data.idleSeconds)]);
  const seats = log[0].data.players.length + start.filter(({ type }) => type === 'PlayerJoined').length;
  const forfeits = published.flatMap(({ data }) => {
    const started = start.find((event) => event.type === 'TurnStarted' && event.data.seat === data.seat);
    const elapsedMs = started ? Date.parse(last.occurredAt) - Date.parse(started.occurredAt) : null;
    return data.seat <= seats ? ending({ ...data, status: 'FORFEITED', byHost: false, elapsedMs }) : [];
  });
  return rehashed([...start, ...forfeits, { ...log.at(-1), occurredAt: last.occurredAt }]);
}

const LEGAL_CHANGES = {
  'cut short and continued': cutAndContinued,
  'played at another time': (log, draw) => {
    const ms = 1 + draw(1000);
    return rehashed(log.map((event) => later(event, ms)));
  },
  'played by someone else': (log) => {
    const { players } = log[0].data;
    return forged(
      log,
      1,
      players ? { players: players.with(0, { ...players[0], name: 'Eve' }) } : { name: 'Eve' },
    );
  },
  'given another id': (log) => asGame(log, 'another'),
};

// Each gives the receipt that the forger puts on the false log.
const RECEIPTS = {
  'no receipt': () => undefined,
  'its own hash': (fake) => fake.at(-1).hash,
  'the true last receipt': (_fake, log) => site.sign(log.at(-1)),
  'a true receipt for what was left as it was': (fake, log) =>
    site.sign(log.findLast(({ hash }, index) => hash === fake[index]?.hash) ?? log[0]),
  'a true receipt with its payload replaced': (fake, log) =>
    altered(site.sign(log.at(-1)), { payload: claimOf(fake.at(-1)) }),
  'a signature by another key': (fake) => forger.sign(fake.at(-1)),
  'the same under the site’s kid': (fake) =>
    altered(forger.sign(fake.at(-1)), { header: { alg: 'EdDSA', kid: site.kid } }),
  'the same with its key in its header': (fake) =>
    altered(forger.sign(fake.at(-1)), { header: { alg: 'EdDSA', jwk: forger.jwks.keys[0] } }),
  'alg: none': (fake) =>
    altered(forger.sign(fake.at(-1)), { header: { alg: 'none', kid: site.kid }, signature: '' }),
  'another game’s receipt': (fake) => site.sign(asGame(fake, 'a game that the forger really played').at(-1)),
};

describe.each([
  ['contest', anyPlay],
  ['duel', anyDuel],
  ['game of pairs', anyPairs],
])('any finished %s', (_kind, anyGame) => {
  const logs = fc.sample(anyGame, { seed: 51, numRuns: 30 }).map(logOf);

  it('passes with the site’s signature, and with any receipt from play', () => {
    for (const log of logs.slice(0, 10)) {
      expect(verify(signed(log), { keys, receipts: [site.sign(log[0]), log[1].hash] })).toMatchObject({
        findings: [],
        complete: true,
        signatures: { signedUpTo: log.length, signedBy: [site.kid] },
      });
    }
  });

  it.each(Object.entries(LEGAL_CHANGES))(
    '%s is legal, and fails whatever receipt it is given',
    (_name, change) => {
      const property = fc.property(fc.constantFrom(...logs), fc.nat(), (log, chance) => {
        const fake = change(log, seededDraw(`${chance}`));
        const alone = verify(transcriptOf(fake));
        // A cut can fall within a command, or make the very game that was played.
        fc.pre(alone.valid && alone.complete && alone.headHash !== log.at(-1).hash);
        for (const [way, receiptFor] of Object.entries(RECEIPTS)) {
          const transcript = { ...transcriptOf(fake, receiptFor(fake, log)), jwks: forger.jwks };
          const { valid, findings } = verify(transcript, { keys });
          expect({ way, valid, checks: new Set(findings.map(({ check }) => check)) }).toEqual({
            way,
            valid: false,
            checks: new Set(['RECEIPT']),
          });
          // Nor can the forger put the blame on the site.
          expect(JSON.stringify(findings)).not.toContain('two histories');
        }
      });
      fc.assert(property, { seed: 52, numRuns: 8 });
    },
  );

  it('shows two histories, from either side, if the site itself signs a changed one', () => {
    const property = fc.property(fc.constantFrom(...logs), fc.nat(), (log, chance) => {
      const draw = seededDraw(`${chance}`);
      const fake = pick(Object.values(LEGAL_CHANGES).slice(0, 3), draw)(log, draw);
      fc.pre(verify(signed(fake), { keys }).valid && fake.at(-1).hash !== log.at(-1).hash);
      for (const [shown, other] of [
        [fake, log],
        [log, fake],
      ]) {
        const report = verify(signed(shown), { keys, receipts: [site.sign(other.at(-1))] });
        expect(summaries(report)).toEqual([expect.stringContaining('The site has signed two histories')]);
      }
    });
    fc.assert(property, { seed: 53, numRuns: 15 });
  });
});

describe('one game', () => {
  const log = fc
    .sample(anyDuel, { seed: 51, numRuns: 30 })
    .map(logOf)
    .find(({ length }) => length > 5);

  it('is valid but incomplete when cut at a signed event, unless a later receipt shows the cut', () => {
    const cut = signed(log.slice(0, 3));
    expect(verify(cut, { keys })).toMatchObject({ valid: true, complete: false });
    expect(summaries(verify(cut, { keys, receipts: [site.sign(log[4])] }))).toEqual([
      'This is not the log that the receipt was given for: it stops before that event.',
    ]);
  });

  it('shows two histories by two receipts for one version, whatever log comes with them', () => {
    const receipts = [log[4], { ...log[4], hash: '0'.repeat(64) }].map(site.sign);
    expect(summaries(verify(transcriptOf(log.slice(0, 2)), { keys, receipts }))[0]).toContain(
      'two histories',
    );
  });

  it('fails for one bad signature among good ones, and for having no key at all', () => {
    expect(summaries(verify(signed(log), { keys, receipts: [forger.sign(log[0])] }))).toEqual([
      "A receipt was not signed with any of the site's keys.",
    ]);
    expect(summaries(verify(signed(log), { keys, receipts: [site.sign(log[0]).slice(0, -1)] }))).toEqual([
      expect.stringContaining('cut off'),
    ]);
    expect(verify(signed(log), { keys: { keys: [] } }).valid).toBe(false);
  });

  it('fails if an event was changed and its hash left as it was signed', () => {
    const report = verify(signed(log.with(1, later(log[1], 1))), { keys });
    expect(report.signatures?.signedUpTo).toBe(0);
    expect(summaries(report)).toContainEqual(expect.stringContaining('changed after the receipt was given'));
  });

  it('has only its chain checked without keys, and the report says so', () => {
    expect(verify(signed(log, forger))).toMatchObject({ valid: true, signatures: null });
    for (const receipt of [site.sign(asGame(log, 'another').at(-1)), 'nonsense', 7])
      expect(verify({ ...transcriptOf(log), receipt }).findings).toMatchObject([{ check: 'RECEIPT' }]);
  });
});
