import { randomUUID } from 'node:crypto';
import { expect, it } from '@jest/globals';
import { verify } from '../../src/lib/verify.js';
import { oneTo, outcome } from '../kit/client.js';
import { erasureOf, wholeFeed } from '../kit/feed.js';
import { newPlayer, seated } from '../kit/players.js';
import { jwksOf } from '../kit/signing.js';
import { withServer } from '../kit/site.js';
import { byEntrant, newTournament } from '../kit/tournaments.js';
import { until } from '../kit/until.js';

let server;
withServer((started) => (server = started));

const follow = (id) =>
  server.subscribe(
    `subscription { tournamentUpdated(id: "${id}") { status rounds { status } standings { name points } } }`,
  );

it('runs from the first join to a transcript that gives the same standings, live', async () => {
  const cup = await newTournament(server, ['Ada', 'Grace', 'Alan'], { turnSeconds: 300 });
  const [ada, grace] = cup.entrants;
  const live = follow(cup.id);
  expect((await live.first()).standings.map(({ name }) => name)).toEqual(['Ada', 'Grace', 'Alan']);

  await cup.open();
  const [game, ...again] = await Promise.all(oneTo(3).map(() => cup.begin(grace)));
  expect(again).toEqual([game, game]);
  expect(game).toMatchObject({
    tournamentId: cup.id,
    listed: false,
    secretSource: 'RANDOM',
    rules: { maxAttempts: 10, checkMode: false, turnSeconds: 300 },
    turns: [{ playerName: 'Grace', status: 'PLAYING' }],
  });
  const first = await cup.solve(ada);
  await live.find(
    ({ standings, rounds }) => standings[0].points === first.points && rounds[0].status === 'OPEN',
  );
  expect(byEntrant(await cup.close()).map(({ results }) => results)).toMatchObject([
    [first],
    [{ gameId: game.gameId, status: 'FORFEITED', points: 0 }],
    [],
  ]);
  expect((await server.events(game.gameId)).at(-2).data).toMatchObject({ status: 'FORFEITED', byHost: true });
  expect(await cup.begin(grace)).toMatchObject({ gameId: game.gameId, status: 'FINISHED' });

  await cup.organiser.library.renameEntrant(cup.on({ entrant: 1, name: 'Lovelace' }));
  await cup.open(2, 100);
  const shorter = await cup.begin(ada, 2);
  expect([shorter.playerNames, shorter.rules.turnSeconds < 100]).toEqual([['Lovelace'], true]);
  const second = await cup.solve(ada, 2);
  await cup.close(2);
  await cup.organiser.library.finishTournament(cup.on());

  const { standings } = await server.library.tournament(cup.id);
  expect(standings).toMatchObject([
    { rank: 1, name: 'Lovelace', points: first.points + second.points, results: [first, second] },
    { rank: 2, name: 'Grace', points: 0, elapsedMs: 0 },
    { rank: 2, name: 'Alan', points: 0, elapsedMs: 0 },
  ]);
  expect(await ada.library.myTournaments()).toMatchObject([
    { status: 'FINISHED', entryOpen: false, rounds: { length: 2 } },
  ]);
  expect((await ada.ask('{ me { tournaments { standings(top: 1) { name } } } }')).tournaments).toEqual([
    { standings: [{ name: 'Lovelace' }] },
  ]);
  expect((await live.all()).at(-1).status).toBe('FINISHED');
  expect(await follow(cup.id).all()).toHaveLength(1);
  const transcript = await server.library.tournamentTranscript(cup.id);
  expect(verify(transcript, { keys: await jwksOf(server) })).toMatchObject({
    valid: true,
    complete: true,
    tournament: { gameCount: 3, standings },
  });
});

it('gives the top of the standings, and one row', async () => {
  const { id } = await newTournament(server, ['Ada', 'Grace']);
  const ask = (top) =>
    server.ask(`{ tournament(id: "${id.toUpperCase()}") {
      entrantCount standings(top: ${top}) { name } own: standing(entrant: 2) { name } none: standing(entrant: 3) { name }
    } }`);
  expect(await ask(1)).toEqual({
    entrantCount: 2,
    standings: [{ name: 'Ada' }],
    own: { name: 'Grace' },
    none: null,
  });
  expect(await outcome(ask(0))).toBe('INVALID_ARGUMENT');
});

it('is entered once, with a code as it is typed, and under the player’s own name if none is given', async () => {
  const cup = await newTournament(server);
  const ada = await newPlayer(server);
  const join = async (code, name?) => (await ada.library.joinTournament({ code, name })).entrant;
  const typed = ` ${cup.code.toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l').replace(/..../, '$& - ')}\n`;
  expect(await Promise.all([join(typed), join(cup.code)])).toEqual([1, 1]);
  await cup.organiser.library.setEntryOpen(cup.on({ open: false }));
  expect(await join(cup.code, 'Other')).toBe(1);
  expect((await server.library.tournament(cup.id)).standings).toMatchObject([{ name: 'Ada' }]);
  expect(await outcome(cup.organiser.library.joinTournament({ code: cup.code }))).toBe('ENTRY_CLOSED');
  for (const code of ['', 'ZZZZZZZZ', "' OR ''='", cup.id])
    expect(await outcome(join(code))).toBe('TOURNAMENT_NOT_FOUND');
});

it('is created once for an idempotency key, and listed for its organiser and entrants, newest first', async () => {
  const cup = await newTournament(server, ['Ada', 'Rude']);
  const [ada, rude] = cup.entrants;
  const input = { name: 'Club', idempotencyKey: randomUUID() };
  const [own, again] = [await ada.library.createTournament(input), await ada.library.createTournament(input)];
  expect(again).toEqual(own);
  expect(await outcome(rude.library.createTournament(input))).toBe('COMMAND_ID_REUSED');
  await ada.library.joinTournament({ code: own.joinCode });
  await cup.organiser.library.removeEntrant(cup.on({ entrant: 2 }));

  const namesFor = async (player) => (await player.library.myTournaments()).map(({ name }) => name);
  expect(await Promise.all([ada, cup.organiser, rude].map(namesFor))).toEqual([
    ['Club', 'Class 7b'],
    ['Class 7b'],
    [],
  ]);
  expect(
    await Promise.all([cup.organiser, ada, rude, server].map((who) => who.library.tournamentRole(cup.id))),
  ).toEqual([
    { isOrganiser: true, joinCode: cup.code, entrant: null },
    { isOrganiser: false, joinCode: null, entrant: 1 },
    null,
    null,
  ]);
});

it('hands a running turn to whoever joins with a reissued code', async () => {
  const cup = await newTournament(server, ['Ada']);
  const [[lost], found] = [cup.entrants, await newPlayer(server, 'New phone')];
  await cup.open();
  const { gameId } = await cup.begin(lost);
  await lost.guess({ gameId }, '1023');
  await cup.organiser.library.setEntryOpen(cup.on({ open: false }));
  const reissue = async () => (await cup.organiser.library.reissueEntry(cup.on({ entrant: 1 }))).code;
  const [voided, code] = [await reissue(), await reissue()];
  expect(await outcome(found.library.joinTournament({ code: voided }))).toBe('TOURNAMENT_NOT_FOUND');
  expect(await outcome(cup.organiser.library.joinTournament({ code }))).toBe('FORBIDDEN');

  for (const name of ['Ignored', 'again'])
    expect(await found.library.joinTournament({ code, name })).toMatchObject({ entrant: 1 });
  const late = [lost.guess({ gameId }, '1234'), cup.begin(lost), lost.library.joinTournament({ code })];
  expect(await Promise.all(late.map(outcome))).toEqual(['FORBIDDEN', 'FORBIDDEN', 'TOURNAMENT_NOT_FOUND']);
  expect((await found.guess({ gameId }, '4056')).attempt.number).toBe(2);
  expect((await server.library.tournament(cup.id)).standings).toMatchObject([
    { name: 'Ada', reissued: true, results: [{ gameId, attemptCount: 2 }] },
  ]);
  expect(await lost.library.myTournaments()).toEqual([]);
});

it('answers every mutation by who sends it', async () => {
  const cup = await newTournament(server, ['Ada', 'Rude', 'Spare']);
  const [entrant, removed] = cup.entrants;
  await cup.open();
  const [game, removedGame] = [await cup.begin(entrant), await cup.begin(removed)];
  await cup.organiser.library.removeEntrant(cup.on({ entrant: 2 }));
  const senders = [server, await newPlayer(server, 'Stranger'), removed, entrant, cup.organiser];
  const tries = async (send) => {
    const codes: string[] = [];
    for (const sender of senders) codes.push(await outcome(send(sender.library, sender)));
    return codes.join(' ');
  };
  const ENTRANT = 'UNAUTHENTICATED FORBIDDEN FORBIDDEN accepted FORBIDDEN';
  const ORGANISER = 'UNAUTHENTICATED FORBIDDEN FORBIDDEN FORBIDDEN accepted';

  const { gameId } = game;
  expect(await tries((library) => library.playRound(cup.on({ round: 1 })))).toBe(ENTRANT);
  expect(await tries((_, sender) => sender.guess({ gameId }, '1023'))).toBe(ENTRANT);
  expect(await tries((_, sender) => sender.guess({ gameId: removedGame.gameId }, '1023'))).not.toContain(
    'accepted',
  );
  expect(await tries((_, sender) => sender.join({ gameId, inviteCode: '' }, 'Guest'))).not.toContain(
    'accepted',
  );
  expect(await tries((_, sender) => sender.forfeit({ gameId }, { seat: 1 }))).toBe(ENTRANT);
  expect(await tries((_, sender) => sender.rematch({ gameId }))).not.toContain('accepted');
  expect(await tries((library) => library.joinTournament({ code: cup.code }))).toBe(
    'UNAUTHENTICATED accepted FORBIDDEN accepted accepted',
  );
  // Two of them have just joined, which gives them no say.
  const own = {
    setEntryOpen: { open: false },
    renameEntrant: { entrant: 1, name: 'Lovelace' },
    reissueEntry: { entrant: 1 },
    removeEntrant: { entrant: 3 },
    openRound: { round: 1, seconds: 60 },
    closeRound: { round: 1 },
    finishTournament: {},
    deleteTournament: {},
  };
  for (const [mutation, input] of Object.entries(own)) {
    if (mutation === 'finishTournament') await cup.close();
    expect([mutation, await tries((library) => library[mutation](cup.on(input)))]).toEqual([
      mutation,
      ORGANISER,
    ]);
    for (const tournamentId of [randomUUID(), 'nonsense', entrant.id])
      expect(await outcome(entrant.library[mutation]({ tournamentId, ...input }))).toBe(
        'TOURNAMENT_NOT_FOUND',
      );
  }
});

it('is in no public list, and shows a spectator no code and no player', async () => {
  const cup = await newTournament(server, ['Quiet Pupil']);
  const [pupil] = cup.entrants;
  const [statistics, lobby] = [await server.statistics(), await server.followLobby()];
  await cup.open();
  const { gameId } = await cup.solve(pupil);
  const { code } = await cup.organiser.library.reissueEntry(cup.on({ entrant: 1 }));
  await cup.close();

  const listed = await server.register();
  expect((await lobby.find((game) => game.gameId === listed.gameId)) && lobby.values.length).toBe(1);
  const open = JSON.stringify([
    await wholeFeed(server),
    await server.ask('{ games { nodes { gameId } } }'),
    await server.ask('{ leaderboard { nodes { playerName } } }'),
    await pupil.ask('{ me { games { nodes { gameId } } } }'),
  ]);
  for (const text of [cup.id, gameId, '"Quiet Pupil"']) expect(open).not.toContain(text);
  expect((await server.statistics()).contests).toEqual(statistics.contests);
  expect(await seated(server, gameId)).toEqual([null]);

  const watched = JSON.stringify([
    await server.library.tournament(cup.id),
    await server.library.tournamentTranscript(cup.id),
    await server.library.game(gameId),
    await server.transcript(gameId),
  ]);
  expect(watched).toContain('Quiet Pupil');
  for (const text of [cup.code, code, pupil.id, cup.organiser.id]) expect(watched).not.toContain(text);
  // It is no game, and a game is no tournament.
  expect([
    await server.events(cup.id),
    await server.transcript(cup.id),
    await server.library.tournament(gameId),
  ]).toEqual([null, null, null]);
});

it.each([
  ['is deleted', (cup) => cup.organiser.library.deleteTournament(cup.on())],
  ['loses its organiser', (cup) => cup.organiser.library.deletePlayer()],
])('goes with its games when it %s, but not when an entrant does', async (_, erase) => {
  const cup = await newTournament(server, ['Ada', 'Grace']);
  const [ada, grace] = cup.entrants;
  await cup.open();
  const [done, running] = [await cup.solve(ada), await cup.begin(grace)];
  await ada.library.deletePlayer();
  const live = follow(cup.id);
  expect((await live.first()).standings[0]).toEqual({ name: 'Ada', points: done.points });
  expect(await server.audit(done.gameId)).toMatchObject({ valid: true });

  await erase(cup);
  for (const id of [cup.id, done.gameId, running.gameId]) await until(() => erasureOf(server, id));
  expect(await outcome(live.all())).toBe('TOURNAMENT_NOT_FOUND');
  expect([await server.library.tournament(cup.id), await grace.library.myTournaments()]).toEqual([null, []]);
  expect(await outcome(grace.library.joinTournament({ code: cup.code }))).toBe('TOURNAMENT_NOT_FOUND');
});
