import { overHttp, type Client, type Headers } from '../client.js';
import { begin, signedInClient } from '../player.js';
import { playDailies } from '../stock.js';
import { createTournament, playRoundAs, send } from '../tournaments.js';

/** The text of a flood's next operation. */
export type Query = (count: number) => string;

const EVERYTHING = '... on Contest { turns { attempts { id guess madeAt hint { correct misplaced } } } }';
const ENTRY = 'cursor position streamId streamType version type occurredAt data previousHash hash';
const STANDINGS =
  'standings { id rank name points results { round gameId status attemptCount elapsedMs points } }';

const times = (count: number, text: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => text(index)).join(' ');

/** Stocks a server, and gives the costliest requests that its limits let through or have to parse, by name. */
export async function floodsOn(url: string, player: Headers): Promise<Record<string, Query>> {
  const client = overHttp(url, player);
  const { id, lastMove } = await longestContest(client);
  const tournament = await largestTournament(url);
  await playDailies(url, 100);
  for (let game = 0; game < 100; game++) await begin(client);
  const today = new Date().toISOString().slice(0, 10);
  return {
    'documents that are slow to validate': (count) =>
      `{ ${times(45, () => `statistics { ${times(30, (each) => `x${each}${count % 10}`)} }`)} }`,
    'the longest game, 4 times in a query': () =>
      `{ ${times(4, (each) => `a${each}: game(id: ${id}) { version }`)} }`,
    'the longest game, 45 times in a query': () =>
      `{ ${times(45, (each) => `a${each}: game(id: ${id}) { version }`)} }`,
    'its every event, with every snapshot': () => `{ events(gameId: ${id}) { game { ${EVERYTHING} } } }`,
    'the same as subscriptions': () =>
      `subscription { gameEvents(gameId: ${id}) { game { ${EVERYTHING} } } }`,
    'its last move, again': () => lastMove,
    'documents of 120 KB': () => `{ serverTime } #${'{},'.repeat(40_000)}`,
    'its review': () => `{ review(gameId: ${id}) { __typename } }`,
    'a receipt for its every event': () => `{ events(gameId: ${id}) { game { receipt } } }`,
    'pages of 1,000 from the feed': () => `{ feed(first: 1000) { entries { ${ENTRY} } } }`,
    'subscriptions to the whole feed': () => `subscription { feed { ${ENTRY} } }`,
    "100 of a player's games": () => `{ me { games(first: 100) { nodes { gameId status playerNames } } } }`,
    "the daily's table": () =>
      `{ dailyStandings(period: "${today}", first: 100) { nodes { rank player { name } } } }`,
    'new players': () => 'mutation { createPlayer(input: { name: "Ada" }) { key } }',
    'wrong join codes': (count) =>
      `mutation { joinTournament(input: { code: "${1e7 + count}" }) { entrant } }`,
    'every result of the largest tournament': () => `{ tournament(id: ${tournament}) { ${STANDINGS} } }`,
    'subscriptions to those': () => `subscription { tournamentUpdated(id: ${tournament}) { ${STANDINGS} } }`,
    "its id as a game's": () => `{ ${times(4, (each) => `a${each}: game(id: ${tournament}) { version }`)} }`,
    'its transcript': () => `{ tournamentTranscript(tournamentId: ${tournament}) }`,
  };
}

/** 200 entrants begin each of 30 rounds. Gives its id, in quotes. */
async function largestTournament(url: string): Promise<string> {
  const organiser = await signedInClient(url);
  const { id: tournamentId, joinCode } = await createTournament(organiser);
  const entrants = await Promise.all(Array.from({ length: 200 }, () => signedInClient(url)));
  for (const [index, entrant] of entrants.entries())
    await send(entrant, 'joinTournament', { code: joinCode, name: `Pupil ${index}` });
  for (let round = 1; round <= 30; round++) {
    await send(organiser, 'openRound', { tournamentId, round, seconds: 600 });
    await Promise.all(entrants.map((entrant) => playRoundAs(entrant, { tournamentId, round })));
    await send(organiser, 'closeRound', { tournamentId, round });
  }
  for (const client of [organiser, ...entrants]) client.close();
  return JSON.stringify(tournamentId);
}

async function longestContest(client: Client): Promise<{ id: string; lastMove: string }> {
  const { registerPlayers } = await client.ask<{
    registerPlayers: { hostToken: string; contest: { gameId: string } };
  }>(
    `mutation { registerPlayers(input: {
      names: ["A", "B", "C", "D", "E"], secrets: [${times(5, () => '"5314"')}], rules: { maxAttempts: 30 }
    }) { hostToken contest { gameId } } }`,
    {},
  );
  const id = JSON.stringify(registerPlayers.contest.gameId);
  let lastMove = '';
  for (let seat = 1; seat <= 5; seat++) {
    const input = `gameId: ${id}, token: "${registerPlayers.hostToken}", seat: ${seat}`;
    await client.ask(`mutation { startTurn(input: { ${input} }) { turn { seat } } }`, {});
    for (let attempt = 1; attempt <= 30; attempt++) {
      lastMove = `mutation { submitGuess(input: { ${input}, guess: "1234", commandId: "${seat} ${attempt}" }) { message } }`;
      await client.ask(lastMove, {});
    }
  }
  return { id, lastMove };
}
