import { describe, expect, it } from '@jest/globals';
import { MissingDefinition, verify } from '../../src/lib/verify.js';
import race from '../games/race.js';
import score from '../games/score.js';
import { outcome } from '../kit/client.js';
import { erasureOf } from '../kit/feed.js';
import { joinMatch, makeMove, resignMatch, startMatch } from '../kit/matches.js';
import { failDaily, newPlayer, openDates, standings, withKey } from '../kit/players.js';
import { withSites } from '../kit/site.js';
import { byEntrant, newTournament } from '../kit/tournaments.js';
import { until } from '../kit/until.js';

const newSite = withSites();
const GAMES = {
  games: [score, race, { ...score, name: 'pair', seats: { min: 2, max: 2 } }],
  COWBELL_RATE_LIMIT: '0',
};
const [DATE = '', NEXT = ''] = openDates();

async function play(player, { match: { gameId } }, points?) {
  await startMatch(player, { gameId });
  if (points !== undefined) await makeMove(player, { gameId }, 'score', points);
  return { gameId };
}
const daily = (player, date = DATE, game = 'score') => player.library.playDailyMatch({ game, date });

describe('a definition’s daily', () => {
  it('waits for its one player, is given once, and has a table and a streak of its own', async () => {
    const server = await (await newSite()).start(GAMES);
    const [ada, eve] = [await newPlayer(server), await newPlayer(server, 'Eve')];
    expect(await outcome(daily(ada, DATE, 'pair'))).toBe('INVALID_ARGUMENT');
    expect(await outcome(daily(ada, DATE, 'chess'))).toBe('UNKNOWN_GAME');
    expect(await outcome(daily(ada, '2020-01-01'))).toBe('INVALID_ARGUMENT');

    const begun = await daily(ada);
    const as = { gameId: begun.match.gameId };
    const results = () => server.library.dailies(ada.id, DATE, { game: 'score' });
    expect([begun.match.dailyDate, await daily(ada, DATE, ' Score')]).toEqual([DATE, begun]);
    expect(await results()).toMatchObject([{ status: 'WAITING', points: 0 }]);
    expect(await outcome(startMatch(eve, as))).toBe('FORBIDDEN');
    expect(await outcome(joinMatch(eve, { ...as, inviteCode: '' }))).toBe('FORBIDDEN');

    const live = server.subscribe(
      `subscription { dailyStandingsChanged(period: "${DATE}", game: "score") { points } }`,
    );
    await play(ada, begun);
    await makeMove(ada, as, 'wait');
    expect((await server.library.dailyStandings({ period: DATE, game: 'score' })).nodes).toEqual([]);
    await makeMove(ada, as, 'score', 1_000_000);
    await live.find(([top]) => top?.points === 1_000_000);
    await play(ada, await daily(ada, NEXT), 7);
    await play(eve, await daily(eve), 0);
    await resignMatch(eve, await play(eve, await daily(eve, NEXT)));
    await failDaily(ada, DATE);

    expect(await results()).toMatchObject([{ status: 'SOLVED', attemptCount: 2, points: 1_000_000 }]);
    for (const [date, status] of [
      [DATE, 'FAILED'],
      [NEXT, 'FORFEITED'],
    ])
      expect(await server.library.dailies(eve.id, date, { game: 'score' })).toMatchObject([
        { status, points: 0 },
      ]);
    expect(await standings(server, DATE)).toMatchObject([{ points: 0, played: 1 }]);
    const streaks = `{ player(id: "${ada.id}") { streak { longest } own: streak(game: "score") { current } other: streak(game: "race") { longest } } }`;
    expect(await server.ask(streaks)).toEqual({
      streak: { longest: 0 },
      own: { current: 2 },
      other: { longest: 0 },
    });
  });

  it('ranks any points rightly, page by page and player by player, also after an erasure', async () => {
    const server = await (await newSite()).start(GAMES);
    // Ties, and both sides of each band's edge: 31,000,000 less the points is a multiple of 2⁹ or 2¹⁷.
    const scores = [
      0, 0, 1, 447, 448, 449, 960, 67_007, 67_008, 67_009, 500_000, 500_000, 999_999, 1_000_000,
    ];
    const gameIds = await Promise.all(
      scores.map(async (points) => {
        const player = await newPlayer(server);
        return (await play(player, await daily(player), points)).gameId;
      }),
    );
    await server.admin.erase(gameIds[scores.indexOf(999_999)]);

    for (const period of [DATE, DATE.slice(0, 7)]) {
      const rows = JSON.parse('[]');
      for (let page; page?.pageInfo.hasNextPage ?? true; rows.push(...page.nodes))
        page = await server.library.dailyStandings({
          period,
          game: 'score',
          first: 3,
          after: page?.pageInfo.endCursor,
        });
      expect(rows.map(({ points }) => points)).toEqual(scores.toSpliced(-2, 1).reverse());
      for (const row of rows) {
        const ahead = rows.filter(
          (other) => (other.points - row.points || row.elapsedMs - other.elapsedMs) > 0,
        );
        expect(row.rank).toBe(ahead.length + 1);
        expect(await server.library.dailyStanding(row.player.id, period, { game: 'score' })).toEqual(row);
      }
    }
    let step;
    for (let restart = true; !step || 'share' in step; restart = false)
      step = await server.admin.replay({ name: 'daily-standings', repair: false, restart });
    expect(step).toEqual({ differences: [], parked: 0 });
  });
});

describe('a tournament of matches', () => {
  const go = (cup, player, round = 1) => player.library.playRoundMatch(cup.on({ round }));

  it('scores every go by its own points, and has a transcript that its definition verifies', async () => {
    const server = await (await newSite()).start(GAMES);
    const cup = await newTournament(server, ['Ada', 'Ben', 'Cy', 'Di'], { game: 'score' });
    const [ada, ben, cy, di] = cup.entrants;
    await cup.open();
    expect(await outcome(cup.begin(ada))).toBe('INVALID_ARGUMENT');
    await play(ada, await go(cup, ada), 999_999);
    await play(ben, await go(cup, ben), 0);
    const [running, waiting] = [await play(cy, await go(cup, cy)), (await go(cup, di)).match];
    expect(waiting).toMatchObject({ tournamentId: cup.id, listed: false, started: false, deadline: null });
    expect(await outcome(ada.library.matchView(running))).toBe('FORBIDDEN');
    const statuses = (tournament) => byEntrant(tournament).map(({ results }) => results[0].status);
    expect(statuses(await server.library.tournament(cup.id))).toEqual([
      'SOLVED',
      'FAILED',
      'PLAYING',
      'WAITING',
    ]);

    const scored = await cup.close();
    expect(statuses(scored)).toEqual(['SOLVED', 'FAILED', 'FORFEITED', 'FORFEITED']);
    expect([scored.game, scored.standings[0]]).toMatchObject(['score', { name: 'Ada', points: 999_999 }]);
    expect(await outcome(startMatch(di, { gameId: waiting.gameId }))).toBe('GAME_OVER');

    const transcript = await server.library.tournamentTranscript(cup.id);
    expect(verify(transcript, { games: [score] })).toMatchObject({
      findings: [],
      tournament: { standings: [{ points: 999_999 }, {}, {}, {}] },
    });
    expect(() => verify(transcript)).toThrow(MissingDefinition);
    expect(verify(transcript, { games: [{ ...score, points: () => [1] }] as never }).valid).toBe(false);
    expect(await server.admin.audit([cup.id, running.gameId], [])).toMatchObject([
      { findings: [] },
      { findings: [] },
    ]);

    await cup.organiser.library.deleteTournament(cup.on());
    await until(() => erasureOf(server, waiting.gameId));
  });

  it('is refused for a game that needs two, and keeps a contest’s log as it was', async () => {
    const server = await (await newSite()).start(GAMES);
    expect(await outcome(newTournament(server, [], { game: 'pair' }))).toBe('INVALID_ARGUMENT');
    const cup = await newTournament(server, ['Ada'], { game: null });
    await cup.open();
    expect(await outcome(go(cup, cup.entrants[0]))).toBe('INVALID_ARGUMENT');
    await cup.begin(cup.entrants[0]);
    await cup.close();
    const { events } = await server.library.tournamentTranscript(cup.id);
    expect(JSON.stringify(events)).not.toMatch(/"(game|rulesVersion|points)"/);
  });

  it('runs a go’s clock from its start', async () => {
    const server = await (await newSite()).start(GAMES);
    const cup = await newTournament(server, ['Ada'], { game: 'score', turnSeconds: 5 });
    await cup.open();
    const { gameId } = await play(cup.entrants[0], await go(cup, cup.entrants[0]));
    const [, started, ended] = await server.follow(gameId).all();
    expect(Date.parse(ended.occurredAt) - Date.parse(started.occurredAt)).toBe(5000);
    expect([ended.data.ending, (await server.audit(gameId)).valid]).toEqual(['TIMED_OUT', true]);
  });

  it('plays each round by the version that it opened with, and scores one with no definition', async () => {
    const site = await newSite();
    const first = await site.start(GAMES);
    const cup = await newTournament(first, ['Ada'], { game: 'score' });
    await cup.open();
    await first.stop();
    const second = { ...score, version: 2 };
    await expect(site.start({ games: [second] })).rejects.toThrow(
      `tournament ${cup.id} needs score, version 1`,
    );

    const both = await site.start({ games: [score, second] });
    const [ada, organiser] = [cup.entrants[0], cup.organiser].map(({ key }) => withKey(both, key));
    expect((await go(cup, ada)).match.rulesVersion).toBe(1);
    await organiser?.library.closeRound(cup.on({ round: 1 }));
    await until(
      async () =>
        (await outcome(organiser?.library.openRound(cup.on({ round: 2, seconds: 600 })))) === 'accepted',
    );
    expect((await go(cup, ada, 2)).match.rulesVersion).toBe(2);
    await both.stop();

    const none = await site.start();
    await withKey(none, cup.organiser.key).library.closeRound(cup.on({ round: 2 }));
    await until(async () => (await none.library.tournament(cup.id)).rounds[1].status === 'SCORED');
  });
});
