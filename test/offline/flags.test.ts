import { expect, it } from '@jest/globals';
import { kept } from '../kit/files.js';
import { cowbell, failure } from '../kit/process.js';

it.each([
  ['serve --port 1 --port=2', /--port is given twice/, 1],
  ['export --csv -o a.csv --output b.csv', /--output is given twice/, 1],
  ['play --check --no-check', /--check and --no-check are opposites/, 1],
  ['audit --all --database-url postgres://a:hush@a --database-url postgres://b', /^(?!.*hush).*twice/, 2],
])('refuses `%s`, which would drop a flag', async (line, why, status) => {
  expect(await cowbell(line.split(' ')).exit).toEqual(failure(why, status));
});

it('takes a flag that says the same twice, or that overrides a setting', async () => {
  const flags = ['--no-step', '--no-step', '--data-dir', 'a', '--data-dir', 'a'];
  expect((await cowbell(['replay', kept('pairs'), ...flags], { COWBELL_DATA_DIR: 'b' }).exit).code).toBe(0);
});
