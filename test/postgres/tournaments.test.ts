import { expect, it } from '@jest/globals';
import { verify } from '../../src/lib/verify.js';
import { gameIdOf } from '../../src/tournaments/domain/game.js';
import { oneTo, outcome, tally } from '../kit/client.js';
import { erasureOf } from '../kit/feed.js';
import { newPlayer, withKey } from '../kit/players.js';
import { withSites } from '../kit/site.js';
import { byEntrant, enter, newTournament, scored } from '../kit/tournaments.js';
import { begin, isWaiting } from '../kit/transaction.js';
import { until } from '../kit/until.js';

const newSite = withSites();
const pupils = (count) => oneTo(count).map((each) => `Pupil ${each}`);
const gameIdsIn = (tournament, round = 1) =>
  tournament.standings.flatMap(({ results }) =>
    results.filter((each) => each.round === round).map(({ gameId }) => gameId),
  );
const lockStream = (site, id) => begin(site, `SELECT pg_advisory_xact_lock(hashtextextended('${id}', 0))`);

async function twoNodes() {
  const site = await newSite();
  const nodes = await Promise.all([site.start(), site.spawn()]);
  return { site, nodes, node: (each) => nodes[each % 2] };
}

async function expectSound(site, server, id) {
  const transcript = await server.library.tournamentTranscript(id);
  expect(verify(transcript).tournament?.standings).toEqual((await server.library.tournament(id)).standings);
  expect((await site.run(['audit', '--all']).exit).code).toBe(0);
  return transcript;
}

it('gives the 200th place to one of those who want it at once, and a name to one of them', async () => {
  const { site, node } = await twoNodes();
  const cup = await newTournament(node(0));
  const race = async (names) => {
    const players = await Promise.all(names.map((_, each) => newPlayer(node(each))));
    const joins = players.map((player, each) =>
      player.library.joinTournament({ code: cup.code, name: names[each] }),
    );
    return tally(await Promise.all(joins.map(outcome)));
  };
  expect(await race(['Ada', 'ADA', ' ada', 'Ada', 'aDa', 'Ada'])).toEqual({ accepted: 1, DUPLICATE_NAME: 5 });
  expect(await race(pupils(198))).toEqual({ accepted: 198 });
  expect(await race(oneTo(8).map((each) => `Late ${each}`))).toEqual({ accepted: 1, LIMIT_EXCEEDED: 7 });
  expect(byEntrant(await node(1).library.tournament(cup.id)).map(({ entrant }) => entrant)).toEqual(
    oneTo(200),
  );
  await expectSound(site, node(0), cup.id);
});

it('gives a reissued entry to one of those who have its code', async () => {
  const { node } = await twoNodes();
  const cup = await newTournament(node(0), ['Ada']);
  const { code } = await cup.organiser.library.reissueEntry(cup.on({ entrant: 1 }));
  const players = await Promise.all(oneTo(6).map((each) => newPlayer(node(each))));
  const joins = players.map((player) => outcome(player.library.joinTournament({ code })));
  expect(tally(await Promise.all(joins))).toEqual({ accepted: 1, TOURNAMENT_NOT_FOUND: 5 });
});

it('scores every playRound that was acknowledged, and no other, when they race the close', async () => {
  const { site, nodes, node } = await twoNodes();
  const cup = await newTournament(node(0));
  const players = await Promise.all(pupils(30).map((name, each) => enter(node(each), cup.code, name)));
  const ends: string[] = [];
  for (const round of oneTo(6)) {
    await cup.open(round);
    const acknowledged: string[] = [];
    const play = async (player) => acknowledged.push((await cup.begin(player, round)).gameId);
    // Each lane keeps a request in flight, and the close comes from one of them.
    const lanes = oneTo(6).map(async (lane) => {
      for (const [index, player] of players.slice(lane * 5 - 5, lane * 5).entries()) {
        if (lane === round && index === 2)
          void withKey(node(round), cup.organiser.key).library.closeRound(cup.on({ round }));
        ends.push(await outcome(play(player)));
      }
    });
    await Promise.all(lanes);
    for (const each of nodes)
      expect(gameIdsIn(await scored(each, cup.id, round), round).sort()).toEqual(acknowledged.sort());
  }
  expect(Object.keys(tally(ends)).sort()).toEqual(['ROUND_NOT_OPEN', 'accepted']);
  await expectSound(site, node(1), cup.id);
});

it('closes and scores a round at its time with nobody asking, and shows that on the other node', async () => {
  const { site, node } = await twoNodes();
  const cup = await newTournament(node(0), ['Ada']);
  const live = node(1).subscribe(
    `subscription { tournamentUpdated(id: "${cup.id}") { rounds { status } standings { results { status } } } }`,
  );
  await cup.open(1, 5);
  await cup.begin(cup.entrants[0]);
  await live.find(({ standings }) => standings[0].results[0]?.status === 'PLAYING');
  expect((await live.find(({ rounds }) => rounds[0]?.status === 'SCORED')).standings).toEqual([
    { results: [{ status: 'TIMED_OUT' }] },
  ]);
  await expectSound(site, node(0), cup.id);
});

const types = async (site, id) =>
  (await site.sql(`SELECT type FROM events WHERE game_id = '${id}'`))[0].map(({ type }) => type);
const has = (site, id, type) => until(async () => (await types(site, id)).includes(type));

// Each holds the doomed node at one step, with `close` called on the way, and gives the way to let go.
const STEPS = {
  async 'before it has heard of the close'({ site, close }) {
    const release = await begin(site, 'LOCK feed');
    await close();
    return release;
  },
  async 'when it has ended some turns and not others'({ site, close, running }) {
    const release = await lockStream(site, running[1]);
    await close();
    await has(site, running[0], 'ContestEnded');
    return release;
  },
  async 'when it has ended every turn and written no score'({ site, close, running, cup }) {
    const releaseGame = await lockStream(site, running[1]);
    await close();
    const release = await lockStream(site, cup.id);
    await releaseGame();
    await has(site, running[1], 'ContestEnded');
    return release;
  },
  async 'when it has written the score and not its checkpoint'({ site, close, running, cup }) {
    const releaseGame = await lockStream(site, running[1]);
    await close();
    await has(site, running[0], 'ContestEnded');
    const release = await begin(site, 'LOCK checkpoints IN SHARE MODE');
    await releaseGame();
    await has(site, cup.id, 'RoundScored');
    await until(() => isWaiting(site, 'checkpoints'));
    return release;
  },
};

it.each(Object.entries(STEPS))('scores a round once when its node is killed %s', async (_, hold) => {
  const site = await newSite();
  const doomed = await site.spawn();
  const cup = await newTournament(doomed, pupils(3));
  await cup.open();
  const solved = await cup.solve(cup.entrants[0]);
  const running = [(await cup.begin(cup.entrants[1])).gameId, (await cup.begin(cup.entrants[2])).gameId];
  const close = () => {
    void outcome(cup.organiser.library.closeRound(cup.on({ round: 1 })));
    return has(site, cup.id, 'RoundClosed');
  };
  const release = await hold({ site, close, running, cup });
  await doomed.stop('SIGKILL');
  await release();

  const [server] = await Promise.all([site.start(), site.spawn()]);
  expect(byEntrant(await scored(server, cup.id)).map(({ results }) => results)).toMatchObject([
    [solved],
    ...running.map((gameId) => [{ gameId, status: 'FORFEITED' }]),
  ]);
  const { events } = await expectSound(site, server, cup.id);
  expect(events.filter(({ type }) => type === 'RoundScored')).toHaveLength(1);
});

it('takes no move after the close, though the scoring is held up, but answers a retry', async () => {
  const { site, node } = await twoNodes();
  const cup = await newTournament(node(0), ['Ada']);
  await cup.open();
  const { gameId } = await cup.begin(cup.entrants[0]);
  const guess = (commandId) => withKey(node(1), cup.entrants[0].key).guess({ gameId }, '1234', { commandId });
  await guess('before');
  const release = await begin(site, 'LOCK feed');
  const { tournament } = await cup.organiser.library.closeRound(cup.on({ round: 1 }));
  expect([
    tournament.rounds[0].status,
    await outcome(guess('after')),
    await outcome(guess('before')),
  ]).toEqual(['SCORING', 'GAME_OVER', 'accepted']);
  await release();
  expect((await scored(node(0), cup.id)).standings[0].results).toMatchObject([{ attemptCount: 1 }]);
});

it('has a game for an entrant whose node was killed between their admission and its start', async () => {
  const site = await newSite();
  const doomed = await site.spawn();
  const cup = await newTournament(doomed, ['Returns', 'Leaves']);
  await cup.open();
  const gameIds = [1, 2].map((entrant) => gameIdOf({ partOf: cup.id, round: 1, entrant }));
  const releases = await Promise.all(gameIds.map((id) => lockStream(site, id)));
  for (const player of cup.entrants) void outcome(cup.begin(player));
  await until(async () => tally(await types(site, cup.id)).EntrantAdmitted === 2);
  await doomed.stop('SIGKILL');
  await Promise.all(releases.map((release) => release()));

  const server = await site.start();
  const solved = await cup.solve(withKey(server, cup.entrants[0].key));
  await withKey(server, cup.organiser.key).library.closeRound(cup.on({ round: 1 }));
  expect((await scored(server, cup.id)).standings).toMatchObject([
    { results: [solved] },
    { results: [{ gameId: gameIds[1], status: 'FORFEITED' }] },
  ]);
  await expectSound(site, server, cup.id);
});

it('erases a game that was on its way when its tournament was deleted', async () => {
  const { site, node } = await twoNodes();
  const cup = await newTournament(node(0), ['Ada']);
  await cup.open();
  const gameId = gameIdOf({ partOf: cup.id, round: 1, entrant: 1 });
  const release = await lockStream(site, gameId);
  const beginning = cup.begin(cup.entrants[0]);
  await has(site, cup.id, 'EntrantAdmitted');
  await withKey(node(1), cup.organiser.key).library.deleteTournament(cup.on());
  await release();
  await beginning;
  await until(() => erasureOf(node(1), gameId));
  expect(await site.sql('SELECT FROM tournament_games', 'SELECT FROM tournament_members')).toEqual([[], []]);
});
