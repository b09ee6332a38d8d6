import { expect, it } from '@jest/globals';
import { FAULTS } from './storm/faults.js';
import { storm } from './storm/storm.js';

const { STORM_SEED: seed = 'cowbell', STORM_FAULTS, STORM_COMMANDS } = process.env;
const faults = Number(STORM_FAULTS ?? Object.keys(FAULTS).length);
const commands = Number(STORM_COMMANDS ?? 2000);
// Only a bound on a run that hangs.
const TIMEOUT_MS = 120_000 + faults * 30_000 + commands * 20;

async function expectNoBreach(settings) {
  const report = await storm({ seed, ...settings });
  process.stderr.write(`${JSON.stringify(report, null, 2)}\n`);
  expect(report.breaches).toEqual([]);
  expect(report.tournaments).toBeGreaterThan(0);
  expect(Math.min(report.matches, report.hidings, report.pruning.games)).toBeGreaterThan(0);
  // Or the faults would have touched nobody.
  expect(report.retries).toBeGreaterThan(0);
  expect(report.resumptions).toBeGreaterThan(0);
}

it(
  'loses, doubles and misses no move on two nodes, under every kind of fault',
  () => expectNoBreach({ faults, commands }),
  TIMEOUT_MS,
);

it(
  'loses, doubles and misses no move on the embedded database, when its server is killed',
  () =>
    expectNoBreach({
      embedded: true,
      kinds: ['kill -9'],
      faults: Math.ceil(faults / 4),
      commands: commands / 4,
    }),
  TIMEOUT_MS,
);
