import { expect, it } from '@jest/globals';
import { oneTo } from '../kit/client.js';
import { withSites } from '../kit/site.js';
import { expectOnTree, finishDuel, hintOn } from '../kit/solver.js';

const newSite = withSites();

it('keeps every acknowledged move, once, when the server is killed mid-game', async () => {
  const site = await newSite();
  const first = await site.spawn();
  const games = await Promise.all(oneTo(8).map(() => first.playing({ rules: { maxAttempts: 30 } })));
  const acknowledged = games.map(() => JSON.parse('[]'));
  const playing = games.map(async ({ host }, index) => {
    for (const move of oneTo(29)) {
      acknowledged[index].push(await first.guess(host, '1234', { commandId: `move ${move}` }));
      if (index === 0 && move === 5) await first.stop('SIGKILL');
    }
  });
  await Promise.allSettled(playing);

  const second = await site.start();
  for (const [index, { gameId, host }] of games.entries()) {
    const replies = acknowledged[index];
    expect((await second.hintHistory(gameId)).slice(0, replies.length)).toEqual(
      replies.map(({ attempt }) => attempt),
    );

    // The move in flight may or may not have been stored. Sent again, with all before it, it is there once.
    const moves = oneTo(replies.length + 1);
    for (const move of moves) {
      const { attempt, message } = await second.guess(host, '1234', { commandId: `move ${move}` });
      expect(replies[move - 1] ?? { attempt, message }).toMatchObject({ attempt, message });
    }
    expect((await second.hintHistory(gameId)).map(({ number }) => number)).toEqual(moves);
  }
  expect((await second.guess(games[0].host, '5314')).turn.status).toBe('SOLVED');
});

it('goes on with a duel and a game of pairs after a kill, and knows their commands again', async () => {
  const site = await newSite();
  const first = await site.spawn();
  const [duel, pairs] = [
    await first.startDuel({ computerSecret: '5314' }),
    await first.startPairs({ seed: 'cowbell' }),
  ];
  const number = '7092';
  const moves = (server) =>
    Promise.all([
      server.answer(duel.player, hintOn(duel.duel, number), { commandId: 'one' }),
      server.reveal(pairs.player, 0, 0, { commandId: 'one' }),
    ]);
  const replies = await moves(first);
  await first.stop('SIGKILL');

  const second = await site.start();
  expect(await moves(second)).toEqual(replies);
  expectOnTree((await finishDuel(second, { ...duel, ...replies[0] }, number, '1234')).computerGuesses);
  expect((await second.reveal(pairs.player, 0, 4)).pairs.outcome).toBe('WON');
});

it('applies deadlines across a restart, by the setting that the game was created under', async () => {
  const site = await newSite();
  const first = await site.spawn({ COWBELL_IDLE_SECONDS: '2' });
  const { gameId, contest } = await first.register();
  await first.stop('SIGKILL');
  const events = await (await site.start()).follow(gameId, 1).all();
  expect(events).toMatchObject([
    { occurredAt: contest.expiresAt, data: { status: 'ABANDONED' } },
    { type: 'ContestEnded' },
  ]);
});
