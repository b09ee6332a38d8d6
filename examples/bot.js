// Plays a contest, and checks the site's signed log of it. Restart the server meanwhile: no move is lost or doubled.
// Usage: node examples/bot.js [address]
import { createClient } from 'cowbell/client';
import { candidates, verify } from 'cowbell/verify';

const client = createClient({ url: process.argv[2] ?? 'http://127.0.0.1:4000' });

// Unlisted, so that a bot takes no place in the leaderboard.
const { contest, hostToken } = await client.registerPlayers({ names: ['Bot'], listed: false });
const seat = { gameId: contest.gameId, token: hostToken };
const receipts = [contest.receipt];

let { turn } = await client.startTurn(seat);
while (turn.status === 'PLAYING') {
  const fitting = candidates(turn.attempts);
  const guess = fitting[Math.floor(fitting.length / 2)];
  const reply = await client.submitGuess({ ...seat, guess });
  console.log(`${guess} of ${fitting.length}: ${reply.message}`);
  receipts.push(reply.contest.receipt);
  turn = reply.turn;
}

const report = verify(await client.transcript(seat.gameId), { receipts, keys: await client.keys() });
console.log(`Game ${seat.gameId} is ${report.valid ? 'valid, and signed by the site' : 'NOT VALID'}.`);
for (const { summary } of report.findings) console.log(summary);
process.exitCode = report.valid ? 0 : 1;
