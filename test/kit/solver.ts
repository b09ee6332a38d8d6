import { hintFor } from '../../src/rules/hint.js';
import { SECRETS } from '../../src/rules/numbers.js';

/** Plays a whole turn on a secret that nobody knows. Guessing the first number that fits never needs more than nine. */
export async function solve(server, player) {
  await server.start(player);
  let fitting = SECRETS;
  for (;;) {
    const { turn, attempt } = await server.guess(player, fitting[0]);
    if (turn.status !== 'PLAYING') return turn;
    fitting = fitting.filter((secret) => {
      const { correct, misplaced } = hintFor(secret, attempt.guess);
      return correct === attempt.hint.correct && misplaced === attempt.hint.misplaced;
    });
  }
}
