import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { verify } from '../../src/lib/verify.js';
import { oneTo } from '../kit/client.js';
import { wholeMatch, WITH_GAMES } from '../kit/matches.js';
import { newPlayer, openDates, solveDaily } from '../kit/players.js';
import { wholeContest, wholeDuel, wholePairs } from '../kit/plays.js';
import { failure } from '../kit/process.js';
import { withSites } from '../kit/site.js';
import { newTournament } from '../kit/tournaments.js';

const newSite = withSites();
const HEADER =
  '\uFEFFgameId,game,seat,playerId,playerName,startedAt,finishedAt,outcome,moves,points,dailyDate,tournamentId\r\n';
const rowsOf = async (site, ...flags) =>
  parse((await site.run(['export', '--games', ...flags]).fed()).stdout, { bom: true, columns: true });

it('gives a player all that is stored about them, and nothing that is secret or another’s', async () => {
  const site = await newSite();
  const server = await site.start();
  const cup = await newTournament(server, ['Ada', 'Grace']);
  const [ada, grace] = cup.entrants;
  await ada.library.renamePlayer({ name: 'Countess' });
  await cup.open();
  const round = await cup.solve(ada);
  await cup.solve(grace);
  const daily = await solveDaily(ada);
  const live = await grace.register({ names: ['Grace'], secrets: ['9876'] });
  const { seat } = await ada.join(live, 'Ada');
  await server.register({ names: ['Countess'] });
  await cup.close();

  const { stdout } = await site.run(['export', '--player', ada.id]).fed();
  const data = JSON.parse(stdout);
  expect(await ada.library.myData()).toEqual(data);
  expect(data).toMatchObject({
    format: 'cowbell-player/1',
    player: { id: ada.id, name: 'Countess', events: [{ data: { name: 'Ada at home' } }, {}] },
    entries: [{ tournamentId: cup.id, standing: { name: 'Ada', points: round.points } }],
    dailies: [{ date: openDates()[0], points: daily.points }],
    games: [round, daily, live].map(({ gameId }, index) => ({ gameId, seat: index === 2 ? 2 : 1 })),
  });
  for (const { transcript } of data.games) expect(verify(transcript).valid).toBe(true);
  const hashes = ['hex', 'base64url'].map((form) => createHash('sha256').update(ada.key).digest(form));
  for (const secret of [
    ada.key,
    ...hashes,
    grace.id,
    cup.organiser.id,
    cup.code,
    live.inviteCode,
    seat.token,
    '"9876"',
  ])
    expect(stdout).not.toContain(secret);
  expect(JSON.stringify(await cup.organiser.library.myData())).not.toContain(cup.code);
});

it('leaves more than 1,000 games to the command', async () => {
  const site = await newSite();
  const server = await site.start();
  const ada = await newPlayer(server);
  await Promise.all(oneTo(12).map(() => ada.startPairs()));
  await site.sql(`INSERT INTO player_seats SELECT (jsonb_populate_record(one, jsonb_build_object('game_id', gen_random_uuid()))).*
    FROM (SELECT seat FROM (SELECT s AS seat FROM player_seats s LIMIT 1) first) AS t (one), generate_series(1, 989)`);
  await expect(ada.library.myData()).rejects.toThrow(`cowbell export --player ${ada.id}`);
  expect(JSON.parse((await site.run(['export', '--player', ada.id]).fed()).stdout).games).toHaveLength(12);
});

it('writes a row for each seat of each finished game', async () => {
  const site = await newSite();
  const server = await site.start(WITH_GAMES);
  const [contest, duel, pairs, match] = await Promise.all(
    [wholeContest, wholeDuel, wholePairs, wholeMatch].map((play) => play(server)),
  );
  const cup = await newTournament(server, ['=1+1']);
  await cup.open();
  const [round, daily] = [await cup.solve(cup.entrants[0]), await solveDaily(cup.entrants[0])];
  await server.playing();

  const rows = await rowsOf(site);
  const of = ({ gameId }) => rows.filter((row) => row.gameId === gameId);
  const brief = (game) =>
    of(game).map((row) => [row.game, row.seat, row.playerName, row.outcome, row.moves, row.points].join());
  const { points } = await server.match(match.gameId);
  expect([contest, duel, pairs, match].flatMap(brief)).toEqual([
    'CONTEST,1,Ada,SOLVED,2,',
    'CONTEST,2,Grace,FAILED,2,',
    'CONTEST,3,Alan,FORFEITED,0,',
    'DUEL,1,Ada,WON,2,',
    'PAIRS,1,Ada,WON,3,',
    `race,1,Ada,PLAYED,3,${points[0]}`,
    `race,2,Grace,PLAYED,4,${points[1]}`,
  ]);
  const playerId = cup.entrants[0].id;
  expect([...of(round), ...of(daily)]).toMatchObject([
    { playerId, playerName: "'=1+1", points: `${round.points}`, dailyDate: '', tournamentId: cup.id },
    { playerId, points: `${daily.points}`, dailyDate: openDates()[0], tournamentId: '' },
  ]);
  expect(rows).toHaveLength(9);
  const events = await server.events(duel.gameId);
  const [{ startedAt, finishedAt }] = of(duel);
  expect([startedAt, finishedAt]).toEqual([events[0].occurredAt, events.at(-1).occurredAt]);

  const date = finishedAt.slice(0, 10);
  expect(await rowsOf(site, '--since', date, '--until', date)).toContainEqual(of(duel)[0]);
  expect(await rowsOf(site, '--since', finishedAt)).toEqual(
    rows.filter((row) => row.finishedAt >= finishedAt),
  );
  expect((await site.run(['export', '--games', '--until', '2001-01-01']).fed()).stdout).toBe(HEADER);
});

it('names a bad date or an unknown id, and writes no file', async () => {
  const site = await newSite();
  await site.start();
  const file = `${site.folder}.csv`;
  for (const [flags, why] of [
    [['--games', '--since', '2026-02-30'], /real date/],
    [['--games', '--until', '01/02/2026'], /real date/],
    [['--games', '--since', '2026-02-02', '--until', '2026-02-01'], /--since must come before/],
    [['--player', randomUUID()], /There is no player/],
  ] as const)
    expect(await site.run(['export', ...flags, '-o', file]).exit).toEqual(failure(why));
  expect(existsSync(file)).toBe(false);
});
