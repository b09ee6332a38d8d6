import { createHash, randomUUID } from 'node:crypto';
import { expect, it } from '@jest/globals';
import { Client, oneTo, outcome } from '../kit/client.js';
import { EVENT, GAME, STANDING } from '../kit/fields.js';
import { withSites } from '../kit/site.js';

const newSite = withSites();
const CHATTY = { COWBELL_LOG_LEVEL: 'debug' };
// The numbers in a log line that could be any.
const INCIDENTAL = /"(pid|ms)":\d+/g;
const STACK_OR_SQL = /\bat .*:\d+:\d+|node_modules|stacktrace|INSERT INTO|SELECT |json_to_recordset/;

it('gives a spectator, and the server’s log, nothing that is sealed', async () => {
  const site = await newSite();
  const server = await site.start(CHATTY);
  const spectator = new Client(server.url);
  const lobby = await spectator.followLobby();

  // This seed deals 2049, 2875 and 7926.
  const [seed, leagueKey, commandId] = ['cowbell', randomUUID(), randomUUID()];
  const game = await server.register({
    names: ['Ada', 'Grace'],
    seed,
    leagueKey,
    rules: { checkMode: true },
  });
  const { gameId } = game;
  const joined = await server.join(game, 'Alan');
  const before = server.heard.length;
  await server.start(game.host);
  await server.guess(game.host, '1234', { commandId });
  await Promise.all(
    [
      server.guess(game.host, '1', { commandId }),
      server.guess(game.host, '1'),
      server.start(game.players[0], { seat: 2 }),
    ].map(outcome),
  );

  await lobby.first();
  await spectator.follow(gameId).find(({ version }) => version === 4);
  await spectator.subscribe(`subscription { gameUpdated(gameId: "${gameId}") { ${GAME} } }`).first();
  await spectator.subscribe(`subscription { rankingChanged(gameId: "${gameId}") { ${STANDING} } }`).first();
  await spectator.askOverSocket(`{ events(gameId: "${gameId}") { ${EVENT} } }`);
  await spectator.ask(`{ games { nodes { ${GAME} } } }`);
  for (const version of oneTo(4)) await spectator.contest(gameId, version);
  for (const query of ['events', 'transcript', 'hintHistory', 'ranking']) await spectator[query](gameId);
  await spectator.disconnect();
  const { output } = await server.stop();

  const [rows] = await site.sql('SELECT sealed FROM events');
  const stored = JSON.stringify(rows);
  const tokens = [
    game.hostToken,
    game.inviteCode,
    joined.seat.token,
    ...game.seats.map(({ token }) => token),
  ];
  for (const token of tokens) {
    expect(stored).not.toContain(token);
    expect(stored).toContain(createHash('sha256').update(token).digest('hex'));
  }

  // Five tokens' hashes, three salts, the seed's hash, and the command's two.
  const sealed = stored.match(/[0-9a-f]{32,}/g) ?? [];
  expect(sealed).toHaveLength(11);
  const said = [...spectator.heard, ...server.heard.slice(before), output.replace(INCIDENTAL, '')].join('\n');
  for (const hidden of [...sealed, ...tokens, `"${seed}"`, leagueKey, commandId])
    expect(said).not.toContain(hidden);
  expect(said).not.toMatch(/(?<![\w-])(2049|2875|7926)(?![\w-])/);
});

it('gives nobody a duel’s number or symmetry, or a hidden cell, while they are in play', async () => {
  const site = await newSite();
  const server = await site.start(CHATTY);
  const lobby = await server.followLobby();

  // This seed gives the computer 2483, and a board that begins 1, 7, 22.
  const [seed, commandId] = ['cowbell', randomUUID()];
  const [duel, pairs] = [await server.startDuel({ seed }), await server.startPairs({ seed })];
  await server.answer(duel.player, '+1', { commandId });
  const { computerGuesses } = (await server.duelGuess(duel.player, '1234')).duel;
  await server.reveal(pairs.player, 4, 4, { commandId });
  await Promise.all([server.duelGuess(duel.player, '1234'), server.reveal(pairs.player, 0, 5)].map(outcome));

  await lobby.find(({ gameId }) => gameId === pairs.gameId);
  await server.ask(`{ games { nodes { ${GAME} } } }`);
  for (const { gameId } of [duel, pairs]) {
    const { length } = await server.events(gameId);
    await server.follow(gameId).find(({ version }) => version === length);
    await server.transcript(gameId);
  }
  await server.disconnect();
  const { output } = await server.stop();

  const [rows] = await site.sql('SELECT sealed FROM events');
  const stored = JSON.stringify(rows);
  // For each game: the hashes of its token and its seed, its salt, and the command's two.
  const sealed = stored.match(/[0-9a-f]{32,}/g) ?? [];
  expect(sealed).toHaveLength(10);
  expect(stored.match(/"symmetry"|"2483"|"1,7,22,/g)?.sort()).toEqual(['"1,7,22,', '"2483"', '"symmetry"']);

  let said = [...server.heard, output.replace(INCIDENTAL, '')].join('\n');
  // The computer can, by chance, guess its own number.
  for (const { guess } of computerGuesses)
    said = said.replaceAll(new RegExp(`(guess":"|guesse[sd] |gave )${guess}`, 'g'), '');
  for (const hidden of [...sealed, `"${seed}"`, commandId]) expect(said).not.toContain(hidden);
  expect(said).not.toMatch(/(?<![\w-])2483(?![\w-])|1,7,22|symmetry|digits"|places/);
});

it('does not quote a bad request’s tokens or secrets back', async () => {
  const server = await (await newSite()).start();
  const { gameId, hostToken: token } = await server.playing();
  const guess = 'mutation ($input: SubmitGuessInput!) { submitGuess(input: $input) { message } }';
  const register =
    'mutation ($input: RegisterPlayersInput!) { registerPlayers(input: $input) { hostToken } }';
  const requests = [
    [guess, { input: { gameId, token, commandId: 'hush' } }, 'BAD_USER_INPUT', /"guess" of required type/],
    [guess, { input: { gameId, token, guess: 1234 } }, 'BAD_USER_INPUT', /at "input.guess": String/],
    [guess, { input: { gameId, token: { token }, guess: '1234' } }, 'BAD_USER_INPUT', /at "input.token"/],
    [guess, { input: token }, 'BAD_USER_INPUT', /to be an object/],
    [
      register,
      { input: { names: ['Ada'], seed: 'hush', colour: 'red' } },
      'BAD_USER_INPUT',
      /"colour" is not defined/,
    ],
    [register, { input: { names: ['Ada'], seed: ['hush'] } }, 'BAD_USER_INPUT', /at "input.seed"/],
    [
      `mutation { startTurn(input: "${token}") { turn { id } } }`,
      {},
      'GRAPHQL_VALIDATION_FAILED',
      /TurnInput/,
    ],
    [
      `{ viewer(gameId: "${gameId}", token: ${token}) { isHost } }`,
      {},
      'GRAPHQL_VALIDATION_FAILED',
      /String/,
    ],
    [`{ viewer("${token}") }`, {}, 'GRAPHQL_PARSE_FAILED', /Syntax Error/],
    [
      `subscription ($on: Boolean!) { lobbyChanged @include(if: $on) { id } } # ${token}`,
      { on: true },
      'GRAPHQL_VALIDATION_FAILED',
      /@include/,
    ],
    [
      'subscription { ... { ...Root } } fragment Root on Subscription { lobbyChanged @skip(if: true) { id } ...Root }',
      {},
      'GRAPHQL_VALIDATION_FAILED',
      /@skip/,
    ],
  ] as const;

  const before = server.heard.length;
  for (const [query, variables, code, why] of requests) {
    for (const ask of ['ask', 'askOverSocket']) {
      await expect(server[ask](query, variables)).rejects.toMatchObject({
        code,
        message: expect.stringMatching(why),
      });
    }
  }
  const said = server.heard.slice(before).join('\n') + server.wholeOutput();
  expect(said).not.toMatch(new RegExp(`${token}|hush`));
  expect(said).not.toMatch(STACK_OR_SQL);
});

it('keeps the database’s errors to itself, and fails only the command at fault', async () => {
  const site = await newSite();
  await site.migrate();
  await site.sql(`
    CREATE FUNCTION blurt() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN RAISE EXCEPTION 'INSERT INTO events: %', NEW.sealed; END $$;
    CREATE TRIGGER blurt AFTER INSERT ON events FOR EACH ROW
    WHEN (NEW.data::text LIKE '%Mallory%') EXECUTE FUNCTION blurt()`);
  const server = await site.start();

  const names = oneTo(20).map((each) => (each % 10 === 5 ? 'Mallory' : 'Ada'));
  const outcomes = await Promise.all(
    names.map((name) => outcome(server.register({ names: [name], secrets: ['5314'] }))),
  );
  expect(outcomes).toEqual(names.map((name) => (name === 'Ada' ? 'accepted' : 'INTERNAL_SERVER_ERROR')));
  expect((await server.ask('{ games { nodes { playerNames } } }')).nodes).toEqual(
    Array(18).fill({ playerNames: ['Ada'] }),
  );

  const { output } = await server.stop();
  expect(output).toContain('SQLSTATE P0001');
  const said = [...server.heard.filter((reply) => reply.includes('"errors"')), output].join('\n');
  expect(said).not.toMatch(STACK_OR_SQL);
  expect(said).not.toMatch(/salt|openings/);
});
