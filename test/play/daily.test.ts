import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { fitting } from '../../src/games/domain/candidates.js';
import { SECRETS } from '../../src/games/domain/numbers.js';
import { gamesIn, lines, talkTo } from '../kit/dialogue.js';
import { newPlayer, withKey } from '../kit/players.js';
import { cowbell, failure } from '../kit/process.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));

const newFolder = () => `${process.env.COWBELL_TEST_SCRATCH}/${crypto.randomUUID()}`;
const play = (flags, env = {}) => cowbell(['play', 'daily', '--server', server.url, ...flags], env);

it('makes a player whose key only its owner can read, goes on with a daily that was left, and has one a day', async () => {
  const env = { XDG_CONFIG_HOME: newFolder() };
  const left = await play(['--name', 'Ada'], env).fed(lines('1234'));
  const [file = ''] = readdirSync(`${env.XDG_CONFIG_HOME}/cowbell`).map(
    (name) => `${env.XDG_CONFIG_HOME}/cowbell/${name}`,
  );
  const key = readFileSync(file, 'utf8').trim();
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(left.output).toContain(`Your key is in ${file}`);
  expect(left.output).toContain(`cowbell play daily --server ${server.url}`);
  expect(left.output).not.toContain(key);
  const [gameId] = gamesIn(left.output);

  const again = talkTo(play(['--name', 'Countess'], env));
  let said = await again.listen();
  expect(said).toMatch(/You are Countess.*\n {2}1234 {2}\dC/s);
  for (
    let [turn] = (await server.contest(gameId)).turns;
    turn.status === 'PLAYING';
    [turn] = (await server.contest(gameId)).turns
  )
    said = await again.answer(fitting(SECRETS, turn.attempts)[0]);
  expect(said).toMatch(/ s {2}you {2}Countess\n.*Streak: 1 day\..*matches its commitment/s);
  expect((await again.exit).code).toBe(0);

  const third = await play([], env).fed();
  expect([third.code, gamesIn(third.output)]).toEqual([0, [gameId]]);
  expect(third.output).toContain("You have played today's daily.");
  expect((await withKey(server, key).library.myGames())?.nodes).toHaveLength(1);
});

it('takes a key from a file as an editor saves it, and never replaces one that does not work', async () => {
  const [grace, file] = [await newPlayer(server, 'Grace'), newFolder()];
  writeFileSync(file, `\ufeffMy key:\r\n${grace.key}\r\n`, 'utf16le');
  expect((await play(['--key-file', file]).fed()).output).toContain('You are Grace.');

  await grace.library.replacePlayerKey({});
  const before = readFileSync(file);
  expect(await play(['--key-file', file]).fed()).toMatchObject({
    code: 1,
    output: expect.stringContaining(`No player here has the key in ${file}`),
  });
  expect(readFileSync(file)).toEqual(before);
  writeFileSync(file, 'player_12');
  expect((await play(['--key-file', file]).fed()).output).toContain('holds no key');
  expect(await play(['--seed', 'x']).fed()).toMatchObject(failure(/its secret is random/));
});
