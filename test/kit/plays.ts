// One whole game of each kind, with every type of event in it. `replies` has the reply to each command, and
// `onCreated` is awaited before the first move.

export const TWO = { names: ['Ada', 'Grace'], secrets: ['5314', '7092'] };

/** Ada solves in two, Grace fails, and Alan, who joined, is forfeited by the host. */
export async function wholeContest(server, onCreated?) {
  const game = await server.register({ ...TWO, rules: { maxAttempts: 2 } });
  await onCreated?.(game);
  const replies = [
    game,
    await server.join(game, 'Alan'),
    await server.start(game.host),
    await server.guess(game.host, ' １ ２-3,4 '),
    await server.guess(game.host, '5314'),
    await server.start(game.players[1]),
    await server.guess(game.players[1], '7029'),
    await server.guess(game.players[1], '1234'),
    await server.forfeit(game.host, { seat: 3 }),
  ];
  return { ...game, replies };
}

/** Ada corrects her first hint, and wins in two. Her hints agree whatever the symmetry. */
export async function wholeDuel(server, onCreated?) {
  const game = await server.startDuel({ computerSecret: '5314' });
  await onCreated?.(game);
  const replies = [
    game,
    await server.answer(game.player, '１ｃ ２ｐ'),
    await server.duelGuess(game.player, ' １ ２-3,4 '),
    await server.correct(game.player, [{ round: 1, hint: '+-' }]),
    await server.answer(game.player, '0 2'),
    await server.duelGuess(game.player, '5314'),
  ];
  return { ...game, replies };
}

/** On the board of this seed, Ada matches her first wrong guess with her third. */
export async function wholePairs(server, onCreated?) {
  const game = await server.startPairs({ seed: 'cowbell' });
  await onCreated?.(game);
  const replies = [
    game,
    await server.reveal(game.player, 0, 1),
    await server.reveal(game.player, 0, 2),
    await server.reveal(game.player, 4, 4),
    await server.reveal(game.player, 1, 1),
  ];
  return { ...game, replies };
}

/** The longest contest that the rules allow: five seats miss thirty times each, in 162 events. */
export async function longestContest(server) {
  const names = ['A', 'B', 'C', 'D', 'E'];
  const rules = { order: 'SIMULTANEOUS', maxAttempts: 30 };
  const game = await server.register({ names, secrets: names.map(() => '5314'), rules });
  await Promise.all(
    game.players.map(async (player) => {
      await server.start(player);
      for (let attempt = 0; attempt < 30; attempt++) await server.guess(player, '1234');
    }),
  );
  return game;
}
