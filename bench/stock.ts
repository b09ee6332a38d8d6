import { fitting } from '../src/games/domain/candidates.js';
import { leagueOf } from '../src/games/domain/league.js';
import { SECRETS } from '../src/games/domain/numbers.js';
import { accepted } from '../src/refusal.js';
import { overHttp, type Client } from './client.js';
import { PLAYERS } from './crowd.js';
import { begin, guess, signedInClient, type Seat } from './player.js';
import { inParallel } from './rounds.js';
import { createTournament, playRoundAs, send } from './tournaments.js';

const LEAGUE_KEY = 'the league of the benchmark, which is no secret';
const NAMES = 97;

export const LEAGUE: string = accepted(leagueOf(LEAGUE_KEY));
/** Plays about one game in a hundred. */
export const A_NAME = 'Player 1';
export const CLASS_GAMES = 60;

/** Of every ten games, seven are solved contests, one of those in a league, and the rest are one each of the others. */
export async function playStock(url: string, games: number): Promise<void> {
  await inParallel(games, PLAYERS, async (index) => {
    const client = overHttp(url);
    const name = `Player ${index % NAMES}`;
    if (index % 10 === 0) await begin(client, { names: [name] });
    else if (index % 10 === 1) await resignDuel(client, name);
    else if (index % 10 === 2) await playPairs(client, name);
    else
      await solve(
        client,
        await begin(client, { names: [name], leagueKey: index % 10 === 3 ? LEAGUE_KEY : null }),
      );
    client.close();
  });
}

/** A class plays two rounds of a tournament. The first is scored, and the second is left open. */
export async function playClass(url: string): Promise<{ tournamentId: string; entrant: Client }> {
  const organiser = await signedInClient(url);
  const { id: tournamentId, joinCode } = await createTournament(organiser);
  const entrants = await Promise.all(Array.from({ length: CLASS_GAMES / 2 }, () => signedInClient(url)));
  for (const [index, entrant] of entrants.entries())
    await send(entrant, 'joinTournament', { code: joinCode, name: `Pupil ${index}` });
  for (const round of [1, 2]) {
    await send(organiser, 'openRound', { tournamentId, round, seconds: 86_400 });
    await Promise.all(
      entrants.map(async (entrant) => solve(entrant, await playRoundAs(entrant, { tournamentId, round }))),
    );
    if (round === 1) await send(organiser, 'closeRound', { tournamentId, round });
  }
  for (const client of [organiser, ...entrants.slice(1)]) client.close();
  return { tournamentId, entrant: entrants[0] as Client };
}

/** So many new players each solve today's daily. */
export async function playDailies(url: string, players: number): Promise<void> {
  await inParallel(players, PLAYERS, async () => {
    const client = await signedInClient(url);
    const { playDaily } = await client.ask<{ playDaily: { contest: Seat } }>(
      'mutation ($date: Date!) { playDaily(input: { date: $date }) { contest { gameId } } }',
      { date: new Date().toISOString().slice(0, 10) },
    );
    await solve(client, playDaily.contest);
    client.close();
  });
}

export async function solve(client: Client, seat: Seat): Promise<void> {
  for (let left = SECRETS; ;) {
    const number = left[Math.floor(Math.random() * left.length)] ?? '';
    const { turn, attempt } = await guess(client, seat, number);
    if (turn.status !== 'PLAYING' || !attempt.hint) return;
    left = fitting(left, [{ guess: number, hint: attempt.hint }]);
  }
}

async function resignDuel(client: Client, name: string): Promise<void> {
  const seat = await start(client, 'startDuel', 'duel', name);
  await client.ask('mutation ($seat: ResignDuelInput!) { resignDuel(input: $seat) { message } }', { seat });
}

async function playPairs(client: Client, name: string): Promise<void> {
  const seat = await start(client, 'startPairs', 'pairs', name);
  for (let cell = 0; ; cell++) {
    const { revealCell } = await client.ask<{ revealCell: { pairs: { status: string } } }>(
      'mutation ($input: RevealCellInput!) { revealCell(input: $input) { pairs { status } } }',
      { input: { ...seat, row: Math.floor(cell / 5), column: cell % 5 } },
    );
    if (revealCell.pairs.status === 'FINISHED') return;
  }
}

async function start(client: Client, mutation: string, field: string, name: string): Promise<object> {
  const { started } = await client.ask<{ started: { token: string; game: { gameId: string } } }>(
    `mutation ($name: String!) { started: ${mutation}(input: { name: $name }) { token game: ${field} { gameId } } }`,
    { name },
  );
  return { gameId: started.game.gameId, token: started.token };
}
