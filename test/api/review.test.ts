import { expect, it } from '@jest/globals';
import { oneTo, outcome } from '../kit/client.js';
import { wholeContest, wholeDuel, wholePairs } from '../kit/plays.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));

it('reviews each seat of a contest, a last miss with the hint that it would have got', async () => {
  const { gameId } = await wholeContest(server);
  expect(await server.review(gameId)).toMatchObject([
    {
      number: 1,
      guess: '1234',
      wasPossible: true,
      candidatesBefore: 4536,
      candidatesAfter: 207,
      bestGuess: '1234',
    },
    { number: 2, guess: '5314', candidatesBefore: 207, candidatesAfter: 1, actualBits: Math.log2(207) },
  ]);
  // 7029 got +2 -2, which leaves 7092, 7209, 7920, 2079 and 9027. To 1234, the second gives +1 -0, and the rest +0 -1.
  expect((await server.review(gameId, 2))[1]).toMatchObject({
    wasPossible: false,
    candidatesBefore: 5,
    candidatesAfter: 4,
  });
  expect(await server.review(gameId, 3)).toEqual([]);
  expect([await outcome(server.review(gameId, 0)), await outcome(server.review(gameId, 4))]).toEqual(
    Array(2).fill('INVALID_ARGUMENT'),
  );
});

it('reviews a turn once it has ended, though the contest goes on', async () => {
  const { gameId, host } = await server.playing({ names: ['Ada', 'Grace'], secrets: ['5314', '7092'] });
  await server.guess(host, '1234');
  expect(await outcome(server.review(gameId))).toBe('REVIEW_NOT_READY');
  await server.guess(host, '5314');
  expect(await server.review(gameId)).toHaveLength(2);
  expect(await outcome(server.review(gameId, 2))).toBe('REVIEW_NOT_READY');
});

it('reviews the person in a duel, under its rules, once it is over', async () => {
  expect(await server.review((await wholeDuel(server)).gameId)).toMatchObject([
    { guess: '1234' },
    { guess: '5314' },
  ]);
  const { gameId, player } = await server.startDuel({
    rules: { allowLeadingZero: true, firstToGuess: 'PLAYER' },
    computerSecret: '0123',
  });
  await server.duelGuess(player, '4567');
  expect(await outcome(server.review(gameId))).toBe('REVIEW_NOT_READY');
  await server.resign(player);
  expect(await server.review(gameId)).toMatchObject([
    { candidatesBefore: 5040, candidatesAfter: 360, bestGuess: '0123' },
  ]);
  expect(await outcome(server.review(gameId, 2))).toBe('INVALID_ARGUMENT');
});

it('has no review of pairs, and no review or audit of a game that does not exist', async () => {
  const missing = [crypto.randomUUID(), 'nonsense'].flatMap((id) => [server.review(id), server.audit(id)]);
  expect(await Promise.all([server.review((await wholePairs(server)).gameId), ...missing])).toEqual(
    Array(5).fill(null),
  );
});

it('answers moves while reviews are waiting', async () => {
  const wasteful = await server.playing({
    secrets: ['7890'],
    rules: { allowRepeatsInGuess: true, maxAttempts: 7 },
  });
  for (const guess of ['1111', '2222', '3333', '4444', '5555', '6666', '1111'])
    await server.guess(wasteful.host, guess);
  const { host } = await server.playing();
  const fields = oneTo(40).map((each) => `r${each}: review(gameId: "${wasteful.gameId}") { bestGuess }`);

  // The first reply of the two shows that the long request has been taken up.
  const order: string[] = [];
  const first = server.askOverSocket(`{ ${fields[0]} }`);
  const reviews = server.askOverSocket(`{ ${fields.join(' ')} }`).then(() => order.push('reviews'));
  await first;
  await server.guess(host, '1234').then(() => order.push('guess'));
  await reviews;
  expect(order).toEqual(['guess', 'reviews']);
});
