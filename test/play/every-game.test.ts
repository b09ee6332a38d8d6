import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { describe, expect, it } from '@jest/globals';
import { commitmentTo } from '../../src/games/domain/vault.js';
import { lines, ONE_PAIR, talkTo, WINNING } from '../kit/dialogue.js';
import { headCursor, typesOf, wholeFeed } from '../kit/feed.js';
import { withHttpProxies } from '../kit/http-proxy.js';
import { BUILT, cowbell, failure } from '../kit/process.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));
const proxyTo = withHttpProxies();

describe.each([
  {
    game: 'contest',
    secrets: '5314',
    answers: [2, 1234, 5314],
    events: 'PlayersRegistered TurnStarted GuessSubmitted GuessSubmitted TurnEnded ContestEnded',
  },
  {
    game: 'duel',
    secrets: '5314',
    answers: [0, 'mend', 1, '+1', 5314],
    events: 'DuelStarted ComputerGuessed PlayerAnswered HintsCorrected PlayerGuessed DuelEnded',
  },
  {
    game: 'pairs',
    secrets: ONE_PAIR,
    answers: WINNING,
    events: 'PairsStarted CellRevealed CellRevealed PairsEnded',
  },
])('$game', ({ game, secrets, answers, events }) => {
  const play = (address, ...args) =>
    cowbell(['play', '--server', address, '--name', 'Ada', '--secrets', secrets, ...args]);

  it('is offered when no game is named, by its number or its name', async () => {
    for (const choice of [['contest', 'duel', 'pairs'].indexOf(game) + 1, game.toUpperCase()]) {
      const { output } = await play(server.url).fed(lines(5, choice, answers));
      expect(output).toMatch(
        /1\. contest.*2\. duel.*3\. pairs.*4\. daily.*Type a number from 1 to 4.*Congratulations, Ada/s,
      );
    }
  });

  it('exits with 0 wherever the input ends', async () => {
    for (let given = 0; given <= answers.length; given++) {
      const { code, output, stdout } = await play(server.url, game).fed(lines(answers.slice(0, given)));
      expect({ code, output }).toEqual({ code: 0, output: stdout });
      expect(stdout).toMatch(/\n$/);
    }
  });

  it('creates the game and makes each move once, whichever way its connection fails', async () => {
    const unavailable = { errors: [{ message: 'Away.', extensions: { code: 'UNAVAILABLE' } }] };
    const failures = [
      (_pass, response) => response.destroy(),
      async (pass, response) => (await pass()) && response.destroy(),
      async (pass, response) => response.write((await pass()).slice(0, 20), () => response.destroy()),
      async (pass, response) => (await pass()) && response.writeHead(502).end('<html>'),
      async (pass, response) => (await pass()) && response.end(JSON.stringify(unavailable)),
    ];
    const [tries, after] = [new Map(), await headCursor(server)];
    const address = await proxyTo(server.url, async ({ variables }, pass, response) => {
      const id = variables.input?.commandId ?? variables.input?.idempotencyKey;
      const fail = id && failures[tries.get(id) ?? 0];
      tries.set(id, (tries.get(id) ?? 0) + 1);
      await (fail ? fail(pass, response) : response.end(await pass()));
    });

    const { code, output } = await play(address, game).fed(lines(answers));
    expect(code).toBe(0);
    expect(output).toMatch(/connection is lost.*Congratulations, Ada.*matches its commitment/s);
    expect(typesOf(await wholeFeed(server, { after })).join(' ')).toBe(events);
  });

  it('catches a server that swaps a secret, and its commitment with it', async () => {
    const swap = (_key, part) => {
      if (!part?.salt || !part.value) return part;
      const secret = part.value.replace(/^\d/, '9');
      return { ...part, value: secret, commitment: commitmentTo({ secret, salt: part.salt }) };
    };
    const address = await proxyTo(server.url, async (_request, pass, response) =>
      response.end(JSON.stringify(JSON.parse(await pass(), swap))),
    );
    const { code, output } = await play(address, game).fed(lines(answers));
    expect(code).toBe(1);
    expect(output).toContain('is NOT what the server committed to');
    expect(output).not.toContain('matches its commitment');
  });
});

it('gives up on a server that stays away, and says where the game got to', async () => {
  const address = await proxyTo(server.url, async ({ query }, pass, response) =>
    query.includes('revealCell') ? response.destroy() : response.end(await pass()),
  );
  const { code, output } = await cowbell(['play', 'pairs', '--server', address, '--retry-seconds', '1']).fed(
    '0 0\n',
  );
  expect(code).toBe(1);
  expect(output).toMatch(/^error: Cannot reach .*left unfinished.\nGame /s);
});

it('waits as long as it is told to when its address is rate-limited, and plays on', async () => {
  let refusals = 2;
  const limited = JSON.stringify({
    errors: [{ message: 'Too many.', extensions: { code: 'RATE_LIMITED', retryAfterMs: 700 } }],
  });
  const address = await proxyTo(server.url, async ({ query }, pass, response) =>
    query.includes('startPairs') && refusals-- > 0
      ? response.writeHead(429).end(limited)
      : response.end(await pass()),
  );
  const args = ['play', 'pairs', '--server', address, '--secrets', ONE_PAIR, '--retry-seconds', '1'];
  expect(await cowbell(args).fed(lines(WINNING))).toMatchObject({
    code: 0,
    output: expect.stringMatching(/(slow down. Waiting 1 s.*){2}Congratulations/s),
  });
});

it('says so before any question if the server cannot be reached', async () => {
  const closing = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(closing, 'listening');
  const address = `127.0.0.1:${(closing.address() as AddressInfo).port}`;
  const { code, output } = await cowbell(['play', 'contest', '--server', address]).exit;
  closing.close();
  expect(code).toBe(1);
  expect(output).toMatch(/^error: Cannot reach [^\n]*\n[^\n]*a contest\n$/);
});

it('stops when nobody reads its output any more', async () => {
  const shell = `yes | "$0" "$1" play contest --server ${server.url} | head -1`;
  expect(await cowbell(['-c', shell, ...BUILT], {}, ['sh']).exit).toEqual({
    code: 0,
    output: 'Bulls and Cows: a contest\n',
  });
});

it('says how far it got when it is told to stop', async () => {
  const person = talkTo(cowbell(['play', 'pairs', '--server', server.url]));
  await person.listen();
  expect(await person.stop('SIGTERM')).toEqual({
    code: 143,
    output: expect.stringMatching(/unfinished.*You won/s),
  });
});

it.each([
  [['chess'], /contest, duel, pairs/],
  [['duel', '--level', 'hard'], /--level.*perfect, casual/],
  [['duel', '--seed', 'a', '--secrets', '5314'], /--seed.*cannot be used with.*--secrets/],
  [['duel', '--secrets', ''], /--secrets: Type exactly four digits/],
  [['duel', '--name', ' '], /--name: .*visible/],
  [['pairs', '--name', 'Ada', '--name', 'Grace'], /--name: Only a contest/],
  [['pairs', '--secrets', '5314'], /--secrets: .*25 numbers from 1 to 25/],
  [['contest', '--secrets', '5314,7007'], /--secrets 7007: No digit may be repeated/],
  [['contest', '--name', 'Ada', '--name', 'ADA'], /--name: Ada is already playing/],
  [['contest', '--name', 'Ada', '--name', 'Grace', '--secrets', '5314'], /enough for 1 player, not 2/],
])('names what is wrong with %j before it starts', async (args, why) => {
  expect(await cowbell(['play', ...args]).fed()).toMatchObject(failure(why));
});
