import { describe, expect, it } from '@jest/globals';
import { gamesIn, ONE_PAIR } from '../kit/dialogue.js';
import { withHttpProxies } from '../kit/http-proxy.js';
import { withServer, withSites } from '../kit/site.js';
import { onTerminal } from '../kit/terminal.js';
import { until } from '../kit/until.js';

let server;
withServer((started) => (server = started));
const newSite = withSites();
const proxyTo = withHttpProxies();

const [CTRL_A, CTRL_C, CTRL_D, CTRL_U, UP, LEFT, BACKSPACE] = [
  '\x01',
  '\x03',
  '\x04',
  '\x15',
  '\x1b[A',
  '\x1b[D',
  '\x7f',
];
const COLOUR = /\p{Cc}\[[\d;]*m/u;

/** A game on a terminal. `type` waits for a prompt at the end of the screen, and then presses keys. */
function play(args, env = {}) {
  const terminal = onTerminal(['play', ...args], env);
  const type = async (prompt: RegExp, keys) => {
    const screen = await terminal.sees(new RegExp(`(?:${prompt.source})$`, 's'));
    terminal.press(keys);
    return screen;
  };
  return { ...terminal, type };
}

const contest = (...flags) => play(['contest', '--server', server.url, '--secrets', '5314,7092', ...flags]);

describe('a contest', () => {
  it('goes screen by screen, and leaves no trace of a secret', async () => {
    const { type, exit, output } = contest();
    await type(/Your choice:/, '1\r2\rAda\r山田 👍\r');
    await type(/Show the secrets\? \(Y\/n\)/, '\r2\r');
    expect(await type(/any key to hide it\./, 'x')).toMatch(/^For checking.*Ada is 5314/);
    const call = await type(/any key to start the clock\./, UP);
    expect(call).toMatch(/^Ada, it is your turn/);
    expect(call).not.toContain('5314');
    await type(/Attempt 1 of 10:/, '1234\r\n5314\r\n');
    expect(await type(/any key to go on\./, ' ')).toMatch(
      /1234 {2}1C1W2P.*Congratulations, Ada!.*2 attempts/s,
    );

    expect(await type(/any key to hide it\./, '\r')).toMatch(/^For checking.*is 7092/);
    expect(await type(/any key to start the clock\./, '\r')).not.toContain('7092');
    await type(/Attempt 1 of 10:/, '1234\r'.repeat(10));
    expect(await type(/any key to go on\./, ' ')).toMatch(
      /Attempt 10 of 10: 1234\s+Sorry, 山田 👍, .* was 7092\./,
    );
    expect(await type(/matches its commitment.*Your choice:/, '3\r')).toMatch(/^Game /);
    expect(await type(/failed.*Your choice:/, '4\r')).toMatch(/1 {2}Ada {13}2 .*\n {3}2 {2}山田 👍 {8}10 /);
    expect((await exit).code).toBe(0);
    expect(output()).toMatch(COLOUR);
  });

  it('erases the scrollback with a secret, however that is ended', async () => {
    const { type, exit, screen } = contest('--name', 'Ada', '--check');
    await type(/Your choice:/, `${'3\r'.repeat(9)}2\r`);
    expect(await type(/any key to hide it\./, CTRL_C)).toContain('Quit');
    expect((await exit).code).toBe(130);
    expect(await screen()).toMatch(/^This game is left unfinished/);
  });

  it('starts the clock only at a key that it has asked for', async () => {
    const { type, exit } = contest('--name', 'Patient', '--no-check');
    const status = async () => {
      const { nodes } = await server.ask('{ games(filter: { playerName: "Patient" }) { nodes { gameId } } }');
      return (await server.contest(nodes[0].gameId)).turns[0].status;
    };
    await type(/Your choice:/, '2\r\r\r');
    await type(/start the clock\./, '');
    expect(await status()).toBe('WAITING');
    await type(/start the clock\./, 'k');
    await type(/Attempt 1 of 10:/, CTRL_D);
    expect(await status()).toBe('PLAYING');
    expect((await exit).code).toBe(0);
  });

  it.each([
    ['the answer no', [], 'n\r'],
    ['--no-check', ['--no-check'], ''],
  ])('shows no secret after %s', async (_way, flags, answer) => {
    const { type, exit, output } = contest(...flags);
    await type(/Your choice:/, `1\r1\rAda\r${answer}2\r`);
    await type(/start the clock\./, CTRL_C);
    await exit;
    expect(output()).not.toMatch(/\b5314\b|For checking/);
  });
});

describe('a hint that ends a duel', () => {
  const duel = () => play(['duel', '--server', server.url, '--secrets', '5314', '--level', 'casual']);
  const CONFIRM = /Is \d{4} your number\? That ends the duel\. \(y\/N\)/;
  const stored = async (screen) => (await server.duel(gamesIn(screen)[0])).computerGuesses;

  it('is given only after a yes', async () => {
    const { type, exit } = duel();
    await type(/Your hint:/, '+4\r');
    await type(CONFIRM, '\r');
    await type(/not given\.\nYour hint:/, '4 0\r');
    await type(CONFIRM, 'help\r');
    await type(/computer then wins.*\(y\/N\)/, 'y\r');
    expect(await type(/Replay.*/, '')).toContain('it found your number in round 1');
    expect((await exit).code).toBe(0);
  });

  it.each([
    ['as a correction', '0\rmend\r1\r', /The right hint for \d{4}:/],
    ['after a contradiction', '0\r1234\r0\r', /Which round do you want to mend\?/],
  ])('is asked about %s too', async (_way, keys, prompt) => {
    const { type } = duel();
    await type(/Your hint:/, keys);
    await type(prompt, '+4\r');
    await type(CONFIRM, 'n\r');
    await type(new RegExp(`not given\\.\n${prompt.source}`), 'quit\r');
    const screen = await type(/left unfinished.*Replay.*/, '');
    expect((await stored(screen)).flatMap(({ hint }) => hint?.plusMinus ?? [])).toEqual(['+0 -0']);
  });
});

it('has help, and quits, at the question that only a terminal asks', async () => {
  const { type, exit } = contest('--name', 'Ada');
  await type(/Show the secrets\? \(Y\/n\)/, 'help\r');
  expect(await type(/quit to leave\.\nShow the secrets\? \(Y\/n\)/, 'quit\r')).toContain('practice');
  expect((await exit).code).toBe(0);
});

it('edits a line, and recalls earlier ones', async () => {
  const { type, exit } = play(['duel', '--server', server.url, '--secrets', '5314', '--first', 'player']);
  await type(/Your guess:/, `999${CTRL_U}2349${BACKSPACE}${CTRL_A}1\r`);
  await type(/1234 {2}\+1 -2.*Your hint:/, '0\r');
  await type(/still fit.*Your guess:/, `${UP}${UP}${LEFT}${BACKSPACE.repeat(3)}531\r`);
  expect(await type(/Replay.*/, '')).toContain('Congratulations');
  expect((await exit).code).toBe(0);
});

it('does not take a guess that is typed again during a stall for a second one', async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const address = await proxyTo(server.url, async ({ query }, pass, response) => {
    if (query.includes('submitGuess')) await released;
    response.end(await pass());
  });
  const { type, exit, output } = play([
    'contest',
    '--server',
    address,
    '--secrets',
    '5314',
    '--no-check',
    '--name',
    'Ada',
  ]);
  await type(/Your choice:/, '2\r');
  await type(/start the clock\./, ' ');
  await type(/Attempt 1 of 10:/, '1234\r');
  // With no shell to take over, Ctrl-Z only draws the line again, which shows that the keys before it were read.
  await type(/Waiting for the server…/, '1234\r\x1a');
  await until(() => output().split('Waiting for the server').length > 2);
  release();
  await type(/Attempt \d of 10:/, '5314\r');
  expect(await type(/any key to go on\./, CTRL_D)).toContain('in 2 attempts');
  expect((await exit).code).toBe(0);
});

it('has no colour with NO_COLOR', async () => {
  const { type, exit, output } = play(['--server', server.url, '--secrets', ONE_PAIR], { NO_COLOR: '1' });
  await type(/Which game\?/, '3\r0 0\r9 9\r4,4\rn\r');
  expect((await exit).code).toBe(0);
  expect(output()).toContain('You won 100.00% of the games');
  expect(output()).not.toMatch(COLOUR);
});

describe('Ctrl-C leaves the terminal as it was', () => {
  it('in the middle of a line, and stops the server inside', async () => {
    const site = await newSite();
    const { type, exit, screen } = play(['pairs'], site.env);
    await type(/Row and column:/, '0');
    await type(/Row and column: 0/, CTRL_C);
    expect((await exit).code).toBe(130);
    expect(await screen()).toMatch(/^Hidden pairs\n\nEach cell.*column: 0\n\nThis game is left.*games$/s);
  });

  it('while that server starts', async () => {
    const { type, exit } = play(['duel'], (await newSite()).env);
    await type(/Opening the games…|Your hint:/, CTRL_C);
    expect((await exit).code).toBe(130);
  });

  it('while a request hangs', async () => {
    const address = await proxyTo(server.url, async ({ query }, pass, response) => {
      if (!query.includes('revealCell')) response.end(await pass());
    });
    const { type, exit } = play(['pairs', '--server', address]);
    await type(/Row and column:/, '0 0\r');
    await type(/Waiting for the server…/, CTRL_C);
    expect((await exit).code).toBe(130);
  });
});
