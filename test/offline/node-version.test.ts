import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { subset } from 'semver';
import { BUILT, cowbell, failure } from '../kit/process.js';

const [node = '', main = ''] = BUILT;
const on = (version) => {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  return cowbell(['--version'], {}, [node, '--import', `data:text/javascript,${pretend}`, main]).exit;
};

it.each(['18.20.8', '20.18.3', '21.7.3', '22.11.0', '23.11.1', '24.10.0'])(
  'refuses Node %s in one line',
  async (version) =>
    expect(await on(version)).toEqual(failure(new RegExp(`needs Node \\^20.* this is ${version}`), 2)),
);

it.each(['20.19.0', '22.13.0', '24.11.0', '25.0.0'])('runs on Node %s', async (version) =>
  expect(await on(version)).toMatchObject({ code: 0 }),
);

it('names in `engines` only versions that every installed dependency allows', () => {
  const { '': own, ...packages } = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages;
  const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
  const stricter = Object.keys(packages).filter(
    (path) => !packages[path].dev && !subset(engines.node, packages[path].engines?.node ?? '*'),
  );
  expect([own.engines, stricter]).toEqual([engines, []]);
});
