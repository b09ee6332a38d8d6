import { randomBytes, randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { startBoardgame } from '../baselines/index.js';
import { overHttp, type Client } from '../client.js';
import { checkStored, Crowd } from '../crowd.js';
import { compare, type Figure } from '../figure.js';
import { playerOn, type Player, type Seat } from '../player.js';
import { alternate, median, timed } from '../rounds.js';
import type { Site } from '../site.js';

const ROUNDS = 13;
const SECONDS = 2;
const UNIT = 'guesses a second';
const DEFINITION = fileURLToPath(new URL('../bulls-and-cows.js', import.meta.url));

const CREATE =
  'mutation { createMatch(input: { game: "bulls-and-cows", name: "Ada" }) { token match { gameId } } }';
const START = 'mutation ($input: StartMatchInput!) { startMatch(input: $input) { match { status } } }';
const MOVE = 'mutation ($input: MakeMoveInput!) { makeMove(input: $input) { match { status state } } }';

export async function matches(site: Site): Promise<Figure[]> {
  const [database, peersDatabase] = [await site.database(), await site.database()];
  const { url } = await site.serve(database, { COWBELL_GAMES: DEFINITION });
  const crowds = {
    defined: await Crowd.of(() => matchPlayerOn(overHttp(url))),
    builtIn: await Crowd.of(() => playerOn(overHttp(url))),
    peer: await Crowd.of(await startBoardgame(site, peersDatabase)),
  };
  for (const crowd of Object.values(crowds)) await crowd.rate(3 * SECONDS);
  const { defined, builtIn, peer } = await alternate(ROUNDS, {
    defined: () => crowds.defined.rate(SECONDS),
    builtIn: () => crowds.builtIn.rate(SECONDS),
    peer: () => crowds.peer.rate(SECONDS),
  });
  for (const crowd of Object.values(crowds)) crowd.close();
  const stored = await database.number(`SELECT count(*) FROM events WHERE type = 'Guessed'`);
  checkStored('Cowbell', stored, crowds.defined.acknowledged);
  return [
    compare('A definition, against the built-in contest', [defined, builtIn], UNIT),
    compare('A definition, against boardgame.io', [defined, peer], UNIT),
    await lateAgainstEarly(overHttp(url)),
  ];
}

async function lateAgainstEarly(client: Client): Promise<Figure> {
  const after = async (moves: number): Promise<Seat> => {
    const seat = await begin(client);
    for (let made = 0; made < moves; made++) await move(client, seat, 'wait');
    return seat;
  };
  const timeOf = async (seat: () => Promise<Seat> | Seat): Promise<number> => {
    const times: number[] = [];
    while (times.length < 10) {
      const next = await seat();
      times.push(await timed(() => move(client, next, 'wait')));
    }
    return median(times);
  };
  const long = await after(1999);
  const { late, early } = await alternate(21, {
    late: () => timeOf(() => long),
    early: () => timeOf(() => after(9)),
  });
  client.close();
  return compare("A match's 2,000th move, against its 10th", [late, early], 'ms');
}

function matchPlayerOn(client: Client): Player {
  return {
    async begin() {
      const seat = await begin(client);
      return async (guess) =>
        (await move(client, seat, 'guess', guess)) === 'IN_PROGRESS' ? 'PLAYING' : 'ENDED';
    },
    close: () => client.close(),
  };
}

async function begin(client: Client): Promise<Seat> {
  const { createMatch } = await client.ask<{ createMatch: { token: string; match: { gameId: string } } }>(
    CREATE,
  );
  const seat = { gameId: createMatch.match.gameId, token: createMatch.token };
  await client.ask(START, {
    input: { ...seat, entropy: randomBytes(16).toString('hex'), commandId: randomUUID() },
  });
  return seat;
}

async function move(client: Client, seat: Seat, name: string, data?: string): Promise<string> {
  const input = { ...seat, move: name, data, commandId: randomUUID() };
  return (await client.ask<{ makeMove: { match: { status: string } } }>(MOVE, { input })).makeMove.match
    .status;
}
