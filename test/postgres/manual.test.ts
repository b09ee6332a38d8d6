import { mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from '@jest/globals';
import { newPlayer } from '../kit/players.js';
import { withSites } from '../kit/site.js';

const newSite = withSites();
const COWBELL = 'node dist/src/cli/main.js';
const SERVES = /^(?=.*main\.js serve)/m;

/** A page's blocks for the shell, with no detour through npm. CI itself begins with the one that has `npm test`. */
const blocksOf = (page) =>
  Array.from(readFileSync(page, 'utf8').matchAll(/^```sh\n(.*?)^```/gms), ([, code = '']) =>
    code
      .replaceAll('npx cowbell', COWBELL)
      .replace('npm start --', `${COWBELL} serve`)
      .replace(/npm run (--silent )?play( --)?/, `${COWBELL} play`),
  ).filter((code) => !code.includes('npm test'));

function newClone() {
  const folder = mkdtempSync(`${process.env.COWBELL_TEST_SCRATCH}/clone-`);
  for (const part of ['dist', 'examples', 'test']) symlinkSync(resolve(part), `${folder}/${part}`);
  return folder;
}

const shell = (site, folder, code, env = {}) => site.run(['-ec', `cd ${folder}\n${code}`], env, ['bash']);

it.each([
  ['README.md', /duel\.json: valid and complete/],
  ['docs/rules.md', /^COMMITMENT {2}-/],
  ['docs/playing.md', /Ada.*matches its commitment/s],
  ['docs/api.md', /"hostToken":"host_/],
  ['docs/audit.md', /game\.json: valid.*operator\.json: valid.*evidence\.json: valid/s],
  ['docs/running.md', /Audited 1 .*already right.*round-scoring/s],
  ['docs/backup.md', /2 added.*is hidden.*is not hidden.*Erased.*No game finished before/s],
])('runs the commands of %s', async (page, expected) => {
  const [site, other, folder] = [await newSite(), await newSite(), newClone()];
  const server = await site.start();
  const { gameId, host } = await server.playing();
  await server.guess(host, '5314');
  const transcript = await server.library.transcript(gameId);
  for (const name of ['operator', 'evidence'])
    writeFileSync(`${folder}/${name}.json`, JSON.stringify(transcript));
  const { salt, secret } = transcript.events.find(({ type }) => type === 'TurnEnded').data;
  const env = { GAME: gameId, PLAYER: (await newPlayer(server)).id, salt, secret };

  let said = '';
  for (const code of blocksOf(page).filter((each) => !SERVES.test(each))) {
    const local = code
      .replaceAll('127.0.0.1:4000', new URL(server.url).host)
      .replace(/postgres:\S+/, `'${other.url}'`);
    const { output, code: status } = await shell(site, folder, local, env).fed();
    expect({ code, output, status }).toMatchObject({ status: 0 });
    said += output;
  }
  expect(said.replace(transcript.events[0].data.players[0].commitment, 'COMMITMENT')).toMatch(expected);
});

it.each(
  ['README.md', 'docs/playing.md', 'docs/running.md'].flatMap(blocksOf).filter((code) => SERVES.test(code)),
)('serves with %s', async (code) => {
  const running = shell(await newSite(), newClone(), code.replace(SERVES, 'exec '));
  expect((await fetch(new URL('/readyz', await running.ready()))).status).toBe(200);
});
