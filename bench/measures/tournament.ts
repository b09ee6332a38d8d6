import { setTimeout } from 'node:timers/promises';
import type WebSocket from 'ws';
import { cluesIn, fitting } from '../../src/games/domain/candidates.js';
import { SECRETS } from '../../src/games/domain/numbers.js';
import { greeted } from '../client.js';
import { compare, rounded, type Figure } from '../figure.js';
import { guess, signedInClient } from '../player.js';
import { alternate, median } from '../rounds.js';
import type { Site } from '../site.js';
import { createTournament, playRoundAs, send } from '../tournaments.js';

const ROUNDS = 3;
const ENTRANTS = 200;
const JOINING_MS = 15_000;
const THINKING_MS = 3000;

// What the web client's pages follow.
const HEAD = 'id name status entryOpen turnSeconds entrantCount rounds { number status closesAt }';
const RESULT = 'round gameId status attemptCount points';
const ROW = `rank entrant name reissued points elapsedMs latestResult { ${RESULT} }`;
const WHOLE = `subscription ($id: ID!) { tournamentUpdated(id: $id) { ${HEAD} standings { ${ROW} } } }`;
const OWN = `subscription ($id: ID!, $entrant: Int!) { tournamentUpdated(id: $id) {
  ${HEAD} standings(top: 10) { ${ROW} } own: standing(entrant: $entrant) { ${ROW} results { ${RESULT} } }
} }`;
const GAME = `subscription ($id: ID!) { gameUpdated(gameId: $id) {
  version receipt ... on Contest { turns { status attempts { guess hint { correct misplaced } } } }
} }`;

const ROLE = 'query ($id: ID!) { tournamentRole(tournamentId: $id) { entrant } }';

interface Played {
  readonly guessMs: number[];
  /** From each last guess being sent until the projector had its result. */
  readonly shownMs: number[];
  readonly seconds: number;
}

/** Any refusal ends the measure with an error, so figures mean that nobody met a limit. */
export async function tournament(site: Site): Promise<Figure[]> {
  const { url } = await site.serve(await site.database(), { COWBELL_RATE_LIMIT: '' });
  const { full, idle } = await alternate(ROUNDS, {
    full: () => playRound(url, ENTRANTS, JOINING_MS, THINKING_MS),
    idle: async () => {
      const guessMs: number[] = [];
      while (guessMs.length < 20) guessMs.push(...(await playRound(url, 1, 0, THINKING_MS / 3)).guessMs);
      return { guessMs, shownMs: [], seconds: 0 };
    },
  });
  const medians = (rounds: Played[]): number[] => rounds.map(({ guessMs }) => median(guessMs));
  const shownMs = full.flatMap((round) => round.shownMs);
  return [
    {
      name: '200 entrants join and play a round',
      measured: `${full.flatMap(({ guessMs }) => guessMs).length} guesses, none refused`,
      rounds: full.map(({ seconds }) => seconds),
      unit: ' s',
    },
    compare('Their guess, against one on an idle server', [medians(full), medians(idle)], 'ms'),
    {
      name: 'Their slowest result to reach the projector',
      measured: `median ${rounded(median(shownMs))} ms`,
      rounds: full.map((round) => Math.max(...round.shownMs)),
      unit: ' ms',
    },
  ];
}

async function playRound(url: string, count: number, joiningMs: number, thinkingMs: number): Promise<Played> {
  const start = performance.now();
  const organiser = await signedInClient(url);
  const { id, joinCode } = await createTournament(organiser);
  const round = { tournamentId: id, round: 1 };

  const shownAt = new Map<string, number>();
  const screens = [await greeted(url), await greeted(url)] as const;
  for (const screen of screens) subscribe(screen, WHOLE, { id });
  screens[0].on('message', (text: Buffer) => {
    for (const [, gameId = ''] of text.toString().matchAll(/"gameId":"([^"]+)","status":"SOLVED"/g))
      if (!shownAt.has(gameId)) shownAt.set(gameId, performance.now());
  });

  const entrants = await Promise.all(
    Array.from({ length: count }, async (_, index) => {
      await setTimeout(Math.random() * joiningMs);
      const client = await signedInClient(url);
      const { entrant } = await send<{ entrant: number }>(
        client,
        'joinTournament',
        { code: joinCode, name: `Pupil ${index}` },
        'entrant',
      );
      await client.ask(ROLE, { id });
      const socket = await greeted(url);
      subscribe(socket, OWN, { id, entrant });
      return { client, socket };
    }),
  );
  await send(organiser, 'openRound', { ...round, seconds: 600 });

  const [guessMs, solvedAt] = [[] as number[], new Map<string, number>()];
  const think = (): Promise<void> => setTimeout((0.5 + Math.random()) * thinkingMs);
  await Promise.all(
    entrants.map(async ({ client, socket }) => {
      await think();
      const contest = await playRoundAs(client, round);
      subscribe(socket, GAME, { id: contest.gameId });
      for (let left = SECRETS; left[0] !== undefined;) {
        await think();
        const [number, sentAt] = [left[0], performance.now()];
        const { turn, attempt } = await guess(client, contest, number);
        guessMs.push(performance.now() - sentAt);
        if (turn.status === 'SOLVED') solvedAt.set(contest.gameId, sentAt);
        left = turn.status === 'SOLVED' ? [] : fitting(left, cluesIn([{ guess: number, ...attempt }]));
      }
    }),
  );
  while (shownAt.size < count) await setTimeout(10);
  await send(organiser, 'closeRound', round);
  const seconds = (performance.now() - start) / 1000;

  for (const each of [organiser, ...screens, ...entrants.flatMap(({ client, socket }) => [client, socket])])
    each.close();
  return {
    guessMs,
    seconds,
    shownMs: Array.from(solvedAt, ([gameId, at]) => (shownAt.get(gameId) ?? NaN) - at),
  };
}

function subscribe(socket: WebSocket, query: string, variables: { id: string; entrant?: number }): void {
  socket.send(JSON.stringify({ id: variables.id, type: 'subscribe', payload: { query, variables } }));
  socket.on('message', (text: Buffer) => {
    if (text.includes('"extensions"')) throw new Error(`A subscription failed: ${text.toString()}`);
  });
}
