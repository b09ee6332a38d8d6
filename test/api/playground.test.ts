import { readFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import { getOperationAST, parse } from 'graphql';
import { fillBlanks, headersFor, valuesAfter } from '../../playground/blanks.js';
import { MENU } from '../../playground/layout.js';
import { Client } from '../kit/client.js';
import { WITH_GAMES } from '../kit/matches.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started), WITH_GAMES);

const get = (path, headers = {}) => fetch(new URL(path, server.url), { headers });
const examples = async () => JSON.parse(await (await get('playground/tabs.json')).text());

/** Sends requests as the playground does, with the blanks that earlier replies have given values. */
function visit() {
  let values = {};
  const filled = (query, variables) => fillBlanks({ query, variables }, values);
  const run = async (query, variables = {}) => {
    const reply = await new Client(server.url, headersFor(values)).post(query, filled(query, variables));
    expect(reply.errors).toBeUndefined();
    const parsed = parse(query);
    values = valuesAfter(values, parsed, getOperationAST(parsed), reply);
    return reply.data;
  };
  return { filled, run };
}

it('is what a browser gets at /graphql, and loads only what this server has', async () => {
  const page = await (await get('graphql', { accept: 'text/html' })).text();
  const links = Array.from(page.matchAll(/(?:src|href)="(?!data:)(.*?)"/g), ([, link]) => link);
  expect(links.length).toBeGreaterThan(5);
  for (const link of links) {
    expect(link).toMatch(/^playground\//);
    expect((await (await get(link)).text()).length).toBe(readFileSync(`dist/${link}`, 'utf8').length);
  }
});

it('has every example in its menu', async () => {
  expect(Object.values(MENU).flat().sort()).toEqual((await examples()).map(({ title }) => title).sort());
});

it('has examples that play a whole game of each kind, in order', async () => {
  const { filled, run } = visit();
  const replies = JSON.parse('{}');
  for (const { title, query, variables } of await examples()) {
    const blanks = JSON.parse(variables || '{}');
    if (/^subscription/m.test(query))
      await (replies[title] = server.subscribe(query, filled(query, blanks))).first();
    else replies[title] = await run(query, blanks);
  }
  expect(replies.Guess.submitGuess.attempt.hint.cwp).toBe('1C1W2P');
  expect(replies.Results.ranking).toMatchObject([
    { playerName: 'Ada', attemptCount: 2 },
    { playerName: 'Grace' },
  ]);
  expect((await replies.Watch.all()).at(-1).ranking).toMatchObject([
    { status: 'SOLVED' },
    { status: 'FORFEITED' },
  ]);
  expect((await replies.Events.all()).at(-1).type).toBe('ContestEnded');
  expect(replies.DuelGuess.submitDuelGuess.message).toContain('1234 gets +1 -2');
  expect(replies.Resign.resignDuel.duel).toMatchObject({
    winner: 'COMPUTER',
    computerSecret: { value: '5314' },
  });
  expect(replies.Match.revealCell.pairs.outcome).toBe('WON');
  expect(replies.MakeMove.makeMove.match.story.at(-1)).toContain('STARE');
  expect(replies.ResignMatch.resignMatch.match.secret).toMatch(/^[a-z]{5}$/);
  expect(replies.Audit.audit).toMatchObject({ valid: true, complete: true });
  expect(replies.Rematch.offerRematch.contest).toMatchObject({ playerNames: ['Ada', 'Grace'], ranked: true });
  expect(replies.Feed.feed.entries[0]).toMatchObject({ position: 1, type: 'PlayersRegistered' });
  expect(replies.FollowFeed.values[0].position).toBe(1);
  expect(replies.Me.me.player.dailyStanding).toEqual({ rank: 1, points: expect.any(Number) });
  expect(replies.WatchDaily.values[0]).toMatchObject([{ player: { name: 'Ada' } }]);
  expect(replies.FinishTournament.finishTournament.tournament.standings).toMatchObject([
    { name: 'Ada', results: [{ round: 1 }] },
  ]);
  expect(replies.WatchTournament.values[0].standings).toEqual([{ rank: 1, name: 'Ada', points: 0 }]);
  expect(replies.Review.review).toMatchObject([{ guess: '1234' }, { guess: '5314' }]);
});

describe('blanks', () => {
  const REGISTER = 'registerPlayers(input: { names: ["Ada"] })';
  const PLAIN = `mutation { ${REGISTER} { contest { gameId } hostToken inviteCode } }`;
  const DUEL = 'mutation { startDuel(input: { name: "Ada" }) { duel { gameId } token } }';
  const FORFEIT = `mutation ($gameId: ID!, $token: String!) {
    forfeitTurn(input: { gameId: $gameId, token: $token }) { turn { playerName } contest { gameId } }
  }`;
  const NEWEST = { gameId: '{{gameId}}', token: '{{token}}' };

  it.each([
    ['aliases', `mutation { mine: ${REGISTER} { game: contest { key: gameId } secret: hostToken } }`],
    [
      'an alias that is another mutation’s name',
      `mutation { startDuel: ${REGISTER} { contest { id } hostToken } }`,
    ],
    [
      'fragments',
      `mutation { ... { ${REGISTER} { hostToken contest { status } ...Made } } }
       fragment Made on RegisterPlayersPayload { contest { ... on Game { gameId } } }`,
    ],
    ['a seat’s token alone', `mutation { ${REGISTER} { contest { gameId } seats { token } } }`],
  ])('follow a game that was created with %s', async (_way, query) => {
    const { run } = visit();
    await run(PLAIN);
    const created = JSON.stringify(await run(query));
    expect(created).toContain((await run(FORFEIT, NEWEST)).forfeitTurn.contest.gameId);
  });

  it('give the token of the game that the request names', async () => {
    const { run, filled } = visit();
    const { contest, hostToken } = (await run(PLAIN)).registerPlayers;
    const { token } = (await run(DUEL)).startDuel;
    expect(filled('', NEWEST).token).toBe(token);
    expect(filled('', { input: { ...NEWEST, gameId: '{{contestId}}' } }).input.token).toBe(hostToken);
    expect(filled(`{ game(id: "${contest.gameId}") }`, { token: '{{token}}' }).token).toBe(hostToken);
  });

  it('give the token of a seat that was joined', async () => {
    const { run } = visit();
    await run(PLAIN);
    await run(
      `mutation ($input: JoinContestInput!) { joinContest(input: $input) { contest { gameId } seat { token } } }`,
      { input: { gameId: '{{gameId}}', inviteCode: '{{inviteCode}}', name: 'Grace' } },
    );
    expect((await run(FORFEIT, NEWEST)).forfeitTurn.turn.playerName).toBe('Grace');
  });

  it('say what is missing, and never take it from an earlier game', async () => {
    const { run, filled } = visit();
    await run(PLAIN);
    await run(`mutation { ${REGISTER} { hostToken } }`);
    expect(() => filled('', NEWEST)).toThrow('Run Register first, with gameId among its fields.');
    expect(() => filled('', { id: '{{game}}' })).toThrow(
      '{{game}} is not a blank. The blanks are gameId, token',
    );
  });
});
