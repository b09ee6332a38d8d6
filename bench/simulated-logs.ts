import { randomInt, randomUUID } from 'node:crypto';
import * as v from 'valibot';
import type { Connection } from '../src/database/database.js';
import { contestDecider, type ContestCommand } from '../src/contest/domain/decider.js';
import { dailyIdOf, dailyMetadata } from '../src/daily/domain/daily.js';
import type { Decider } from '../src/event-sourcing/domain/decider.js';
import type { Entry } from '../src/event-sourcing/domain/log.js';
import { UnitOfWork, type SealedData } from '../src/event-sourcing/domain/unit-of-work.js';
import { EventWriter } from '../src/event-sourcing/event-writer.js';
import { openVault } from '../src/games/open-vault.js';
import { defineGame } from '../src/lib/game.js';
import type { MatchCommand } from '../src/matches/domain/decide.js';
import { matchDecider } from '../src/matches/domain/decider.js';
import { Definitions } from '../src/matches/domain/definitions.js';
import { accepted } from '../src/refusal.js';
import { NAME_RULES, tournamentDecider, type TournamentCommand } from '../src/tournaments/domain/decider.js';
import { MOST_CHANGES } from '../src/tournaments/domain/entrants.js';
import { MOST_ROUNDS } from '../src/tournaments/domain/rounds.js';
import type { Database } from './site.js';

// Logs that the real rules make with no server, which is far quicker. They get no inline read models.

/** Attempts gather round six, and times round two minutes; one in ten gives up. */
export function simulatedDaily(playerId: string, date: string): Entry[] {
  const attempts = 3 + Math.floor((Math.random() + Math.random()) * 3.5);
  const elapsedMs = Math.round(120_000 * Math.exp(Math.random() + Math.random() + Math.random() - 1.5));
  const options = { names: ['Ada'], listed: true, secrets: ['5314'] };
  const guess = (digits: string): ContestCommand => ({ type: 'SubmitGuess', seat: 1, guess: digits });
  const commands: ContestCommand[] = [
    { type: 'RegisterPlayers', options, idleSeconds: 86_400 },
    { type: 'StartTurn', seat: 1 },
    ...Array.from({ length: attempts - 1 }, () => guess('1234')),
    randomInt(10) > 0 ? guess('5314') : { type: 'ForfeitTurn', seat: 1 },
  ];
  const start = Date.parse(date);
  return logOf(contestDecider, dailyIdOf(playerId, date), commands, {
    metadata: dailyMetadata(playerId, date),
    contextOf: (sealed) => contestDecider.dealer(openVault(contestDecider, sealed)),
    timeOf: (index) => start + (index === commands.length - 1 ? elapsedMs : 0),
  });
}

/** The most changes of entry, and then the most rounds, with nobody in them: each close comes after a long log. */
export function simulatedTournament(): Entry[] {
  const commands: TournamentCommand[] = [
    { type: 'CreateTournament', name: 'Class 7b', turnSeconds: 60 },
    ...Array.from(
      { length: MOST_CHANGES },
      (_, index) => ({ type: 'SetEntryOpen', open: index % 2 === 1 }) as const,
    ),
    ...Array.from({ length: MOST_ROUNDS }, (_, index) => index + 1).flatMap((round): TournamentCommand[] => [
      { type: 'OpenRound', round, seconds: 60 },
      { type: 'CloseRound', round },
      { type: 'ScoreRound', round, results: [] },
    ]),
  ];
  const now = Date.now();
  return logOf(tournamentDecider, randomUUID(), commands, {
    metadata: { organiser: randomUUID() },
    contextOf: () => NAME_RULES,
    timeOf: () => now,
  });
}

export async function store({ client }: Database, entries: readonly Entry[]): Promise<void> {
  const connection: Connection = {
    query: async <Row>(sql: Parameters<Connection['query']>[0], values?: unknown[]) =>
      (await client.query(sql, values)).rows as Row[],
  };
  await new EventWriter([]).write(connection, entries);
}

interface Circumstances {
  readonly metadata: object;
  readonly contextOf: (sealed: SealedData) => unknown;
  readonly timeOf: (index: number) => number;
}

function logOf(
  decider: Decider,
  streamId: string,
  commands: readonly object[],
  { metadata, contextOf, timeOf }: Circumstances,
): Entry[] {
  const entries: Entry[] = [];
  for (const [index, command] of commands.entries()) {
    const log = {
      stream: entries.at(-1)?.stream,
      events: [],
      sealed: entries.slice(0, 2).map(({ sealed }) => sealed),
    };
    const unit = new UnitOfWork(streamId, log, timeOf(index), (_, sealed) => contextOf(sealed));
    if (index === 0) unit.seal({ metadata });
    accepted(unit.execute(decider, { by: 'host', ...command }));
    entries.push(...unit.entries);
  }
  return entries;
}

const scoreDecider = matchDecider(
  new Definitions([
    defineGame({
      name: 'score',
      version: 1,
      seats: { min: 1, max: 1 },
      moves: { score: v.number() },
      start: (): number | null => null,
      decide: (_, { data: points }) => [{ type: 'Scored', data: { points } }],
      evolve: (_, { data }) => data.points,
      points: (points) => (points === null ? null : [points]),
    }),
  ]),
);

/** A daily of the game `score`, with any points up to a million. */
export function simulatedMatchDaily(playerId: string, date: string): Entry[] {
  const commands: MatchCommand[] = [
    { type: 'CreateMatch', options: { game: 'score', name: 'Ada', listed: true }, idleSeconds: 86_400 },
    { type: 'StartMatch', entropy: '0'.repeat(32) },
    { type: 'MakeMove', move: 'score', data: randomInt(1_000_001) },
  ];
  return logOf(scoreDecider, dailyIdOf(playerId, date, 'score'), commands, {
    metadata: dailyMetadata(playerId, date),
    contextOf: (sealed) => scoreDecider.dealer(openVault(scoreDecider, sealed)),
    timeOf: (index) => Date.parse(date) + (index === 2 ? randomInt(300_000) : 0),
  });
}
