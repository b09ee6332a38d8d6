import { execFileSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from '@jest/globals';
import { saved } from '../kit/files.js';
import { makeMove, RACE_FILE, runningMatch, wholeMatch, WITH_GAMES } from '../kit/matches.js';
import { cowbell, failure } from '../kit/process.js';
import { withSites } from '../kit/site.js';

const newSite = withSites();
const GAME = ['--game', RACE_FILE];

function folderWith(files) {
  const folder = mkdtempSync(`${process.env.COWBELL_TEST_SCRATCH}/games-`);
  for (const [name, text] of Object.entries<string>(files)) writeFileSync(`${folder}/${name}`, text);
  return folder;
}

it('exports, verifies, replays and audits a match with its definition, and gives no verdict without', async () => {
  const site = await newSite();
  const first = await site.start(WITH_GAMES);
  const { gameId } = await wholeMatch(first);
  await first.stop();
  // It lacks the definition, and on the embedded database the commands go through it.
  await site.start();
  const file = saved((await site.run(['export', gameId]).fed()).stdout);

  const [verified, replayed, audited, ...without] = await Promise.all([
    cowbell(['verify', file, ...GAME]).exit,
    site.run(['replay', gameId], WITH_GAMES).fed(),
    site.run(['audit', '--all', ...GAME]).fed(),
    cowbell(['verify', file]).exit,
    cowbell(['replay', file]).exit,
    site.run(['audit', gameId]).exit,
  ]);
  expect(verified).toEqual({ code: 0, output: expect.stringContaining('valid and complete') });
  expect(replayed.stdout).toMatch(/Grace: bet, in secret\n.*Ada rolls \d.*valid and complete/s);
  expect(audited).toMatchObject({ code: 0, stdout: expect.stringContaining('1 valid and complete') });
  const noVerdict = failure(/^(?!.*valid).*race, version 1.*--game/, 2);
  expect(without).toEqual([
    noVerdict,
    noVerdict,
    { code: 0, output: expect.stringContaining('The rules of race, version 1, were not checked') },
  ]);
});

it('moves a running match with a backup that needs no definition', async () => {
  const [source, target] = [await newSite(), await newSite()];
  const first = await source.start(WITH_GAMES);
  const { gameId, guest } = await runningMatch(first);
  const { view } = await makeMove(first, guest, 'bet', { amount: 5 });
  await first.stop();
  const backup = saved((await source.run(['backup']).fed()).stdout);
  expect((await target.run(['restore', backup]).exit).code).toBe(0);

  const server = await target.start(WITH_GAMES);
  expect((await makeMove(server, guest)).view).toEqual(view);
  await server.library.resignMatch(guest);
  expect(await server.audit(gameId)).toMatchObject({ findings: [], complete: true });
});

it.each([
  ['export default { name: "x", version: 1 };', /game\.mjs: seats must be/],
  ['export const game = {};', /game\.mjs: .*export default/],
  ['export default {', /game\.mjs cannot be loaded: SyntaxError/],
  [undefined, /no file .*game\.mjs/],
])('stops at a definition that is wrong: %s', async (code, why) => {
  const file = `${folderWith(code ? { 'game.mjs': code } : {})}/game.mjs`;
  expect(await cowbell(['verify', file, '--game', file]).exit).toEqual(failure(why, 2));
});

it('does not let a .env beside a transcript choose code for verify to run', () => {
  const cwd = folderWith({ '.env': 'COWBELL_GAMES=game.mjs', 'game.mjs': 'process.exit(9);' });
  const args = [resolve('dist/src/cli/main.js'), 'verify', resolve('test/transcripts/duel.json')];
  expect(execFileSync(process.execPath, args, { cwd, encoding: 'utf8' })).toContain('valid and complete');
});

it('serves from code, with no signal handler, and lets the process end', async () => {
  const site = await newSite();
  const script = `
    import { createServer } from 'cowbell';
    import { createClient } from 'cowbell/client';
    import race from '${RACE_FILE}';
    const where = { databaseUrl: '${site.url}', dataDir: '${site.folder}' };
    for (const wrong of [{ port: -1 }, { prot: 1 }, { games: [{}] }])
      await createServer({ ...where, ...wrong }).catch(({ message }) => console.log(message));
    const { url, stop } = await createServer({ games: [race], port: 0, logLevel: 'warn', ...where });
    const { match } = await createClient({ url }).createMatch({ game: 'race', name: 'Ada' });
    console.log(match.game, process.listenerCount('SIGINT') + process.listenerCount('SIGTERM'));
    await Promise.all([stop(), stop()]);`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    encoding: 'utf8',
    timeout: 100_000,
  });
  expect(output).toMatch(
    /^createServer's port is wrong.*\n.*no option prot.*\ngames\[0\]: name must.*\nrace 0\n$/,
  );
});
