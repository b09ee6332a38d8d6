import { createHash } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import canonicalize from 'canonicalize';
import { oneTo, outcome } from '../kit/client.js';
import { GAME } from '../kit/fields.js';
import { createMatch, resignMatch, wholeMatch, WITH_GAMES } from '../kit/matches.js';
import { wholeContest, wholeDuel, wholePairs } from '../kit/plays.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started), WITH_GAMES);

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

const KINDS = [
  {
    kind: 'contest',
    play: wholeContest,
    versions: 12,
    secretsOf: ({ turns }) => turns.map(({ secret }) => secret),
    create: (input) => server.register(input),
    move: (as) => server.start(as),
  },
  {
    kind: 'duel',
    play: wholeDuel,
    versions: 9,
    secretsOf: ({ computerSecret }) => [computerSecret],
    create: (input) => server.startDuel(input),
    move: (as) => server.resign(as),
  },
  {
    kind: 'pairs',
    play: wholePairs,
    versions: 6,
    secretsOf: ({ secret }) => [secret],
    create: (input) => server.startPairs(input),
    move: (as) => server.reveal(as, 0, 0),
  },
  {
    kind: 'match',
    play: wholeMatch,
    versions: 19,
    create: (input) => createMatch(server, input),
    move: (as) => resignMatch(server, as),
  },
];

async function hiddenMovesOf(gameId) {
  const logged = (await server.events(gameId)).map(({ data }) => data);
  const commitments = logged.flatMap(({ commitment }) => commitment ?? []);
  return logged.at(-1).hiddenMoves.map(({ data, salt }, index) => ({
    salt,
    value: canonicalize(data),
    commitment: commitments[index],
  }));
}

const newestIds = async (filter) => {
  const query = 'query ($filter: GameFilter) { games(filter: $filter) { nodes { id } } }';
  return (await server.ask(query, { filter })).nodes.map(({ id }) => id);
};

describe.each(KINDS)('a game of $kind', ({ kind, play, versions, secretsOf, create, move }) => {
  const others = KINDS.filter((other) => other.kind !== kind);

  it('leaves a transcript whose chain holds, and passes through every receipt', async () => {
    const { gameId, replies } = await play(server);
    const { format, events } = await server.transcript(gameId);
    expect(format).toBe(kind === 'match' ? 'cowbell-match/1' : 'cowbell-transcript/1');
    expect(events.map(({ version }) => version)).toEqual(oneTo(versions));
    events.forEach(({ hash, ...hashed }, index) => {
      expect(Object.keys(hashed).sort()).toEqual([
        'data',
        'gameId',
        'occurredAt',
        'previousHash',
        'type',
        'version',
      ]);
      expect(hashed.occurredAt).toMatch(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/);
      expect(hashed.previousHash).toBe(events[index - 1]?.hash ?? null);
      expect(hash).toBe(sha256(canonicalize(hashed)));
    });
    for (const { [kind]: game } of replies) expect(events[game.version - 1].hash).toBe(game.headHash);
  });

  it('passes its audit, while it goes on and with every receipt, but not with another game’s', async () => {
    const { gameId, replies } = await play(server, async ({ gameId: id }) => {
      expect(await server.audit(id)).toMatchObject({ valid: true, complete: false, findings: [] });
    });
    const { headHash } = replies.at(-1)[kind];
    for (const { [kind]: game } of replies) {
      expect(await server.audit(gameId, game.headHash)).toEqual({
        valid: true,
        complete: true,
        eventCount: versions,
        headHash,
        findings: [],
      });
    }
    expect(await server.audit(gameId, (await create({}))[kind].headHash)).toMatchObject({
      valid: false,
      findings: [{ check: 'RECEIPT', version: null }],
    });
  });

  it('opens each commitment, under a salt of its own', async () => {
    const games = [await play(server), await play(server)];
    const opened = games.map(async ({ gameId, replies }) =>
      secretsOf ? secretsOf(replies.at(-1)[kind]) : await hiddenMovesOf(gameId),
    );
    const secrets = (await Promise.all(opened)).flat();
    for (const { salt, value, commitment } of secrets) {
      expect(salt).toMatch(/^[0-9a-f]{32}$/);
      expect(sha256(`${salt}:${value}`)).toBe(commitment);
    }
    expect(new Set(secrets.map(({ salt }) => salt)).size).toBe(secrets.length);
  });

  it('can be seen again as each reply and event showed it, under ids of its own', async () => {
    const { gameId, replies } = await play(server);
    for (const { [kind]: game } of replies) {
      const expected = JSON.stringify(game).replaceAll(`"id":"${gameId}`, `"id":"${gameId}@${game.version}`);
      expect(await server[kind](gameId, game.version)).toEqual(JSON.parse(expected));
    }
    for (const { version, game } of await server.events(gameId)) {
      expect(game).toEqual(await server[kind](gameId, version));
    }
    expect(await server.ask(`{ game(id: "${gameId}") { ${GAME} } }`)).toEqual(replies.at(-1)[kind]);
    expect(await outcome(server[kind](gameId, versions + 1))).toBe('INVALID_ARGUMENT');
  });

  it('is followed live, in the lobby too, until its feeds complete', async () => {
    const lobby = await server.followLobby();
    const inLobby = (id, status) => lobby.find((game) => game.gameId === id && game.status === status);
    let events, updates;
    const { gameId, replies } = await play(server, async ({ gameId: id }) => {
      events = server.follow(id);
      updates = server.subscribe(`subscription { gameUpdated(gameId: "${id}") { ${GAME} } }`);
      await Promise.all([events.first(), updates.first(), inLobby(id, 'IN_PROGRESS')]);
    });
    expect(await events.all()).toEqual(await server.events(gameId));
    const shown = await updates.all();
    expect([shown.at(0), shown.at(-1)]).toEqual([replies.at(0)[kind], replies.at(-1)[kind]]);
    await inLobby(gameId, 'FINISHED');
    lobby.stop();
  });

  it('is listed by its kind and its player, unless it is unlisted', async () => {
    const { gameId } = await create({});
    await create({ listed: false });
    expect((await newestIds({ kind: kind.toUpperCase(), playerName: 'ADA' }))[0]).toBe(gameId);
    for (const other of others)
      expect(await newestIds({ kind: other.kind.toUpperCase() })).not.toContain(gameId);
  });

  it('is no game to the queries and commands of another kind', async () => {
    const { gameId, host, player } = await create({});
    for (const other of others) {
      expect([await server[other.kind](gameId), await server[other.kind](gameId, 99)]).toEqual([null, null]);
      expect(await outcome(other.move(host ?? player))).toBe('GAME_NOT_FOUND');
    }
    const ofContests = [await server.ranking(gameId), await server.hintHistory(gameId)];
    expect(ofContests.map((answer) => answer === null)).toEqual(Array(2).fill(kind !== 'contest'));
  });

  it('takes moves only with its own token, and none after its end', async () => {
    const [{ gameId, host, player }, another] = [await play(server), await create({})];
    const { token } = host ?? player;
    for (const wrong of ['', gameId, sha256(token), (another.host ?? another.player).token]) {
      expect(await outcome(move({ gameId, token: wrong }))).toBe('FORBIDDEN');
    }
    expect(await outcome(move({ gameId, token }))).toBe('GAME_OVER');
    expect(await server.ask(`{ viewer(gameId: "${gameId}", token: "${token}") { isHost seats } }`)).toEqual({
      isHost: true,
      seats: kind === 'contest' ? [1, 2] : [1],
    });
  });
});
