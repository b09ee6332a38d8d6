import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { given } from '../../src/contest/domain/contest.fixture.js';
import { anyCommand, anyContest } from '../../src/contest/domain/plays.fixture.js';
import { outcome } from '../kit/client.js';
import { withServer } from '../kit/site.js';

let server;
withServer((started) => (server = started));

async function send(game, { type, by, seat, guess, name }) {
  const as = by === 'host' ? game.host : game.players[by - 1];
  if (type === 'StartTurn') return server.start(as, { seat });
  if (type === 'SubmitGuess') return server.guess(as, guess, { seat });
  if (type === 'ForfeitTurn') return server.forfeit(as, { seat });
  game.players.push({ gameId: game.gameId, token: (await server.join(game, name)).seat.token });
  return undefined;
}

it('shows, after any play, the state that the log folds to', async () => {
  const statuses = new Set();
  const anyCommands = fc.array(anyCommand, { minLength: 10, maxLength: 50, size: 'max' });
  const property = fc.asyncProperty(anyContest, anyCommands, async (input, commands) => {
    const game = await server.register(input);
    const model = given(input);
    for (const command of commands) {
      // The model cannot know a joiner's random secret, nor play a seat that has no token yet.
      const { by, type } = command;
      if (typeof by === 'number' && by > (type === 'SubmitGuess' ? input.names.length : game.players.length))
        continue;
      const expected = model.game.state.over ? 'GAME_OVER' : (model.take(command).code ?? 'accepted');
      expect(await outcome(send(game, command))).toBe(expected);
    }

    const folded = await server.contest(game.gameId);
    const guesses = (await server.events(game.gameId)).filter(({ attempt }) => attempt);
    expect(folded.turns.map(({ status }) => status)).toEqual(
      model.game.state.turns.map(({ status }) => status),
    );
    expect(await server.ranking(game.gameId)).toEqual(folded.ranking);
    expect(await server.hintHistory(game.gameId)).toEqual(
      guesses.map(({ data }) => folded.turns[data.seat - 1].attempts[data.number - 1]),
    );
    const filter = { status: folded.status, playerName: folded.playerNames.at(-1) };
    const listed = await server.ask(
      'query ($filter: GameFilter) { games(filter: $filter, first: 1) { nodes { id } } }',
      { filter },
    );
    expect(listed.nodes).toEqual([{ id: game.gameId }]);
    for (const { status } of [folded, ...folded.turns]) statuses.add(status);
  });
  await fc.assert(property, { seed: 4, numRuns: 30 });
  expect([...statuses]).toEqual(
    expect.arrayContaining(['FINISHED', 'IN_PROGRESS', 'SOLVED', 'FAILED', 'FORFEITED', 'PLAYING']),
  );
});
