import { expect } from '@jest/globals';
import { oneTo, outcome, tally } from './client.js';

/** Five seats each send twelve wrong guesses at once, spread over the servers. */
export async function sixtyGuessesAtOnce(servers) {
  const [server] = servers;
  const names = ['A', 'B', 'C', 'D', 'E'];
  const { gameId, players } = await server.register({
    names,
    secrets: names.map(() => '5314'),
    rules: { order: 'SIMULTANEOUS' },
  });
  await Promise.all(players.map((player) => server.start(player)));

  const guesses = players.flatMap((player) =>
    oneTo(12).map((each) => servers[each % servers.length].guess(player, '1234')),
  );
  const { accepted, TURN_OVER = 0, GAME_OVER = 0 } = tally(await Promise.all(guesses.map(outcome)));
  expect([accepted, TURN_OVER + GAME_OVER]).toEqual([50, 10]);
  for (const seat of oneTo(5)) {
    expect((await server.hintHistory(gameId, seat)).map(({ number }) => number)).toEqual(oneTo(10));
  }
}
