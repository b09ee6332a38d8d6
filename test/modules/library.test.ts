import { randomUUID } from 'node:crypto';
import { afterEach, describe, expect, it } from '@jest/globals';
import { parse } from 'graphql';
import WebSocket from 'ws';
import { boundedFetch } from '../../src/cli/http.js';
import {
  createClient,
  localDate,
  NotCowbellError,
  RefusalError,
  UnreachableError,
} from '../../src/lib/client.js';
import { verify } from '../../src/lib/verify.js';
import { oneTo } from '../kit/client.js';
import {
  ADMIN_TOKEN,
  erasureOf,
  filler,
  headCursor,
  operatorOf,
  positionsOf,
  typesOf,
  wholeFeed,
  WITH_ADMIN,
} from '../kit/feed.js';
import { withHttpProxies } from '../kit/http-proxy.js';
import { WITH_GAMES } from '../kit/matches.js';
import { withSites } from '../kit/site.js';
import { metric } from '../kit/socket.js';
import { TcpProxy } from '../kit/tcp-proxy.js';
import { scored } from '../kit/tournaments.js';
import { until } from '../kit/until.js';

const newSite = withSites();
const proxyTo = withHttpProxies();
const proxies: TcpProxy[] = [];
afterEach(() => proxies.splice(0).forEach((proxy) => proxy.close()));

const started = async (env?) => (await newSite()).start(env);
const refusal = (code, more?) =>
  JSON.stringify({ errors: [{ message: 'No.', extensions: { code, ...more } }] });

async function throughProxy(server, options = {}) {
  const proxy = await new TcpProxy(Number(new URL(server.url).port)).open();
  proxies.push(proxy);
  return { proxy, client: createClient({ url: `http://127.0.0.1:${proxy.port}`, ...options }) };
}

/** Reads an iterator in the background. */
function reading(iterator) {
  const values = JSON.parse('[]');
  const ended = (async () => {
    for await (const value of iterator) values.push(value);
    return values;
  })();
  return { values, ended };
}

describe('a command', () => {
  it('exists for every mutation, and takes effect once though the reply to its first try is lost', async () => {
    const server = await (await newSite()).start({ ...WITH_GAMES, ...WITH_ADMIN });
    const [seen, sent] = [new Set(), new Set()];
    const address = await proxyTo(server.url, async (request, pass, response) => {
      const reply = await pass();
      for (const [, name] of request.query.matchAll(/reply: (\w+)/g)) sent.add(name);
      if (seen.has(JSON.stringify(request))) response.end(reply);
      else response.destroy(void seen.add(JSON.stringify(request)));
    });
    let playerKey;
    const client = createClient({ url: `http://${address}`, playerKey: () => playerKey });

    const { contest, hostToken, inviteCode } = await client.registerPlayers({
      names: ['Ada'],
      secrets: ['5314'],
    });
    const host = { gameId: contest.gameId, token: hostToken };
    await client.joinContest({ gameId: contest.gameId, inviteCode, name: 'Grace' });
    await client.startTurn({ ...host, seat: 1 });
    await client.submitGuess({ ...host, seat: 1, guess: '5314' });
    await client.forfeitTurn({ ...host, seat: 2 });
    await client.offerRematch(host);
    const { duel, token } = await client.startDuel({ name: 'Ada', computerSecret: '5314' });
    const duellist = { gameId: duel.gameId, token };
    await client.answerDuelGuess({ ...duellist, hint: '+1' });
    await client.submitDuelGuess({ ...duellist, guess: '1234' });
    await client.correctDuelHints({ ...duellist, corrections: [{ round: 1, hint: '-1' }] });
    const { receipt } = (await client.resignDuel(duellist)).duel;
    const { pairs, token: key } = await client.startPairs({ name: 'Ada' });
    await client.revealCell({ gameId: pairs.gameId, token: key, row: 0, column: 0 });
    const race = await client.createMatch({ game: 'race', name: 'Ada' });
    const racer = { gameId: race.match.gameId, token: race.token };
    await client.joinMatch({ gameId: racer.gameId, inviteCode: race.inviteCode, name: 'Grace' });
    await client.startMatch(racer);
    await client.makeMove({ ...racer, move: 'roll' });
    await client.resignMatch(racer);
    playerKey = (await client.createPlayer({ name: 'Ada' })).key;
    // A late copy of these could undo a later command, so they are sent once.
    const sentOnce = (command) => expect(command).rejects.toBeInstanceOf(UnreachableError);
    await sentOnce(client.renamePlayer({ name: 'Countess' }));
    playerKey = (await client.replacePlayerKey({})).key;
    const { gameId: daily } = (await client.playDaily({ date: localDate() })).contest;
    const { tournament, joinCode } = await client.createTournament({ name: 'Club' });
    const on = { tournamentId: tournament.id };
    await client.joinTournament({ code: joinCode });
    await sentOnce(client.setEntryOpen({ ...on, open: false }));
    await sentOnce(client.renameEntrant({ ...on, entrant: 1, name: 'Ada' }));
    await client.openRound({ ...on, round: 1, seconds: 600 });
    await client.playRound({ ...on, round: 1 });
    await client.closeRound({ ...on, round: 1 });
    await sentOnce(client.reissueEntry({ ...on, entrant: 1 }));
    await client.removeEntrant({ ...on, entrant: 1 });
    await expect(client.playRoundMatch({ ...on, round: 1 })).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await sentOnce(client.setHidden({ id: daily, hidden: true }));
    await client.playDailyMatch({ game: 'word', date: localDate() });
    await scored(server, tournament.id);
    await client.finishTournament(on);
    const stored = await wholeFeed(operatorOf(server), { scope: 'ALL', metadata: true });
    expect(stored.filter(({ metadata }) => !metadata.correlationId)).toEqual([]);
    await client.deleteTournament(on);
    expect(await erasureOf(server, tournament.id)).toMatchObject({ version: 11 });
    const { id } = await client.deletePlayer();
    await until(() => erasureOf(server, daily));
    expect(await erasureOf(server, id)).toMatchObject({ version: 3 });

    const { mutationType } = await server.ask('{ __schema { mutationType { fields { name } } } }');
    expect(sent).toEqual(new Set(mutationType.fields.map(({ name }) => name)));
    expect(typesOf(await wholeFeed(server)).join(' ')).toBe(
      'PlayersRegistered PlayerJoined TurnStarted GuessSubmitted TurnEnded TurnEnded ContestEnded PlayersRegistered PlayerJoined ' +
        'DuelStarted ComputerGuessed PlayerAnswered PlayerGuessed ComputerGuessed HintsCorrected DuelEnded PairsStarted CellRevealed ' +
        'MatchCreated SeatTaken MatchStarted Lined MoveMade Rolled MatchEnded StreamErased StreamErased',
    );
    const [transcript, keys] = [await server.library.transcript(duel.gameId), await server.library.keys()];
    expect(verify(transcript, { keys, receipts: [duel.receipt, receipt] }).valid).toBe(true);
  });

  it('keeps an id that it is given, and throws a refusal with its code at once', async () => {
    const server = await started();
    const { host } = await server.playing();
    const client = createClient({ url: server.url.replace('http', 'ws') });
    await client.submitGuess({ ...host, guess: '1234', commandId: 'mine' });
    const again = client.submitGuess({ ...host, guess: '5678', commandId: 'mine' });
    await expect(again).rejects.toBeInstanceOf(RefusalError);
    await expect(again).rejects.toMatchObject({ code: 'COMMAND_ID_REUSED' });
  });

  it('waits for as long as a rate limit says, and goes on through an outage and a reply that never comes', async () => {
    const server = await started();
    const answers = [
      (response) => response.writeHead(429).end(refusal('RATE_LIMITED', { retryAfterMs: 321 })),
      (response) => response.end(refusal('UNAVAILABLE')),
      (response) => response.writeHead(502).end('<html>'),
      () => undefined,
    ];
    const address = await proxyTo(server.url, async (_request, pass, response) =>
      answers.length > 0 ? answers.shift()?.(response) : response.end(await pass()),
    );
    const failures = JSON.parse('[]');
    const shouldRetry = ({ error, waitMs }) => failures.push([error.code ?? error.message, waitMs]) > 0;
    await createClient({ url: `http://${address}`, timeoutMs: 500, shouldRetry }).startPairs({ name: 'Ada' });
    expect(failures.slice(0, 4)).toEqual([
      ['RATE_LIMITED', 321],
      ['UNAVAILABLE', expect.any(Number)],
      [expect.stringContaining('HTTP 502'), expect.any(Number)],
      [expect.stringContaining('no reply in time'), expect.any(Number)],
    ]);
  });

  it.each([429, 503])('waits for as long as a proxy’s %i says', async (status) => {
    const address = await proxyTo('', (_request, _pass, response) =>
      response.writeHead(status, { 'retry-after': '60' }).end('Slow down'),
    );
    for (const fetch of [undefined, boundedFetch]) {
      let wait;
      const client = createClient({
        url: `http://${address}`,
        fetch,
        shouldRetry: ({ waitMs }) => !(wait = waitMs),
      });
      await expect(client.serverVersion()).rejects.toBeInstanceOf(UnreachableError);
      expect(wait).toBe(60_000);
    }
  });

  it('stops trying when its signal is aborted, or when the address is not a Cowbell’s', async () => {
    const server = await started();
    const { proxy, client } = await throughProxy(server);
    proxy.stall();
    const stop = new AbortController();
    const stalled = client.startPairs({ name: 'Ada' }, stop);
    stop.abort(new Error('Enough.'));
    await expect(stalled).rejects.toThrow('Enough.');

    const page = await proxyTo(server.url, (_request, _pass, response) => response.end('<html>'));
    for (const url of [`http://${page}`, new URL('/mistyped', server.url).href]) {
      await expect(createClient({ url }).serverVersion()).rejects.toBeInstanceOf(NotCowbellError);
      await expect(createClient({ url }).gameEvents(randomUUID()).next()).rejects.toBeInstanceOf(
        NotCowbellError,
      );
    }
    for (const url of ['localhost:4000', '127.0.0.1:4000', ''])
      expect(() => createClient({ url })).toThrow('must start with http');
  });
});

describe('any document', () => {
  it('is sent as text or parsed, and a mutation is repeated only if that is safe', async () => {
    const server = await started();
    let losses = 0;
    const address = await proxyTo(server.url, async (_request, pass, response) => {
      const reply = await pass();
      return losses-- > 0 ? response.destroy() : response.end(reply);
    });
    const client = createClient({ url: `http://${address}` });
    const afterLoss = (...args: Parameters<typeof client.request>) => ((losses = 1), client.request(...args));
    const start = `# A query?
      fragment Id on Pairs { gameId } mutation($input: StartPairsInput!) { startPairs(input: $input) { pairs { ...Id } } }`;

    expect(await afterLoss(parse('{ serverVersion }'))).toHaveProperty('serverVersion');
    await expect(afterLoss(start, { input: { name: 'Ada' } })).rejects.toBeInstanceOf(UnreachableError);
    await afterLoss(parse(start), { input: { name: 'Ada', idempotencyKey: 'k'.repeat(32) } });
    expect(await wholeFeed(server)).toHaveLength(2);
  });
});

describe('a game’s events', () => {
  it('come once each and in order through cut connections and a restart, and end with the game', async () => {
    const site = await newSite();
    let server = await site.start();
    const { gameId, host } = await server.playing();
    const { proxy, client } = await throughProxy(server);
    const { values, ended } = reading(client.gameEvents(gameId, { afterVersion: 1 }));
    for (const version of [2, 3, 4]) {
      await until(() => values.at(-1)?.version === version);
      proxy.cut();
      await server.guess(host, '1234');
    }
    await server.stop();
    server = await site.start();
    await server.guess(host, '5314');
    proxy.target = Number(new URL(server.url).port);
    expect((await ended).map(({ version, game }) => [version, game.version])).toEqual(
      oneTo(8)
        .slice(1)
        .map((version) => [version, version]),
    );
  });

  it('resume from the last one after a normal closure, and meet no failure on a socket that was left idle', async () => {
    const server = await started();
    const { gameId, host } = await server.playing();
    const [sockets, failures] = [JSON.parse('[]'), JSON.parse('[]')];
    const webSocketImpl = class extends WebSocket {
      constructor(address, protocol) {
        super(address, protocol);
        sockets.push(this);
      }
    };
    const shouldRetry = (failure) => failures.push(failure) > 0;
    const client = createClient({ url: server.url, socket: { webSocketImpl }, shouldRetry });
    for await (const { version } of client.gameEvents(gameId)) if (version === 2) break;
    const { values, ended } = reading(client.gameEvents(gameId));
    await until(() => values.length === 2);
    expect(failures).toEqual([]);

    sockets.at(-1).close(1000);
    await until(() => failures.length === 1);
    await server.guess(host, '5314');
    expect((await ended).map(({ version }) => version)).toEqual(oneTo(5));
  });

  it('go on when another subscription is too large for the socket, and that one fails', async () => {
    const server = await started();
    const { gameId, host } = await server.playing();
    const client = createClient({ url: server.url });
    const { values, ended } = reading(client.gameEvents(gameId));
    await until(() => values.length === 2);
    await expect(client.gameEvents('x'.repeat(2 ** 17)).next()).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
    });
    await server.guess(host, '5314');
    expect((await ended).map(({ version }) => version)).toEqual(oneTo(5));
  });

  it('end quietly on a signal, even while the server is away, throw if there is no such game, and hang up', async () => {
    const server = await started();
    const { gameId } = await server.playing();
    const stop = new AbortController();
    const away = await throughProxy(server);
    away.proxy.target = 0;
    const client = createClient({ url: server.url });
    const stopped = reading(client.gameEvents(gameId, stop));
    const waiting = reading(away.client.gameEvents(gameId, stop));
    await until(() => stopped.values.length === 2);
    stop.abort();
    expect([(await stopped.ended).length, await waiting.ended]).toEqual([2, []]);
    await expect(client.gameEvents(randomUUID()).next()).rejects.toMatchObject({ code: 'GAME_NOT_FOUND' });
    // An open socket would keep a program from exiting.
    await until(async () => (await metric(server, 'cowbell_sockets')) === 0);
  });
});

describe('the feed', () => {
  it('comes once each and in order, by pages and then live, to a reader that is cut off and falls far behind', async () => {
    const site = await newSite();
    const server = await site.start(WITH_ADMIN);
    await site.sql(filler(700, { listed: false }));
    const { proxy, client } = await throughProxy(server, {
      headers: { Authorization: `Bearer ${ADMIN_TOKEN}` },
    });
    const subscribers = () => metric(server, 'cowbell_subscribers');
    const stop = new AbortController();
    const positions: number[] = [];
    const whenLive = (then) => void until(async () => (await subscribers()) === 1).then(then);

    for await (const { position } of client.feed({ scope: 'ALL', signal: stop.signal })) {
      positions.push(position);
      if (position === 700)
        whenLive(() => site.sql(filler(1500, { name: 'more' })).then(() => server.register()));
      // It has unsubscribed, and holds only what it had been sent by then.
      if (position === 701) await until(async () => (await subscribers()) === 0);
      if (position === 2201) whenLive(() => (proxy.cut(), server.register()));
      if (position === 2202) whenLive(() => stop.abort());
    }
    expect(positions).toEqual(oneTo(2202));
  });

  it('starts after a cursor, ends at the newest entry if told to, and throws on a cursor from elsewhere', async () => {
    const server = await started();
    await server.register();
    const after = await headCursor(server);
    await server.playing();
    const client = createClient({ url: server.url });
    expect(positionsOf(await reading(client.feed({ after, follow: false })).ended)).toEqual([2, 3]);
    const elsewhere = Buffer.from(`9 ${'f'.repeat(16)}`).toString('base64url');
    await expect(client.feed({ after: elsewhere }).next()).rejects.toMatchObject({ code: 'FEED_DIVERGED' });
  });
});

it('refuses a key that has lost its start, and does not play as a guest', async () => {
  const { url } = await started();
  const { key } = await createClient({ url }).createPlayer({ name: 'Ada' });
  const client = createClient({ url, playerKey: key.slice(1) });
  await expect(client.startPairs({ name: 'Ada' })).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  const { pairs } = await client.startPairs({ name: 'Ada' }, { playerKey: key });
  expect((await createClient({ url }).games({})).nodes).toMatchObject([
    { gameId: pairs.gameId, kind: 'PAIRS' },
  ]);
});
