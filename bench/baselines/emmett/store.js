// One player's Bulls and Cows on Emmett. It has no projection, hash chain, token or retry to look after.
import { randomUUID } from 'node:crypto';
import { sql } from '@event-driven-io/dumbo';
import { CommandHandler } from '@event-driven-io/emmett';
import { getPostgreSQLEventStore, postgreSQLRawSQLProjection } from '@event-driven-io/emmett-postgresql';

const ATTEMPTS = 10;

const handle = CommandHandler({
  initialState: () => ({ status: 'NEW', attempts: 0 }),
  evolve(state, { type, data }) {
    if (type === 'PlayersRegistered') return { ...state, status: 'WAITING', secret: data.secret };
    if (type === 'TurnStarted') return { ...state, status: 'PLAYING' };
    if (type === 'GuessSubmitted') return { ...state, attempts: data.number };
    return type === 'TurnEnded' ? { ...state, status: data.status } : state;
  },
});

function register() {
  const digits = [...'0123456789'];
  const secret = Array.from({ length: 4 }, () => digits.splice(Math.random() * digits.length, 1)).join('');
  return { type: 'PlayersRegistered', data: { players: [{ seat: 1, name: 'Ada' }], secret } };
}

function start({ status }) {
  if (status !== 'WAITING') throw new Error('The turn has started.');
  return { type: 'TurnStarted', data: { seat: 1 } };
}

function submit({ status, secret, attempts }, guess) {
  if (status !== 'PLAYING' || !/^\d{4}$/.test(guess)) throw new Error('That is no move.');
  const correct = [...guess].filter((digit, place) => secret[place] === digit).length;
  const misplaced = [...guess].filter((digit) => secret.includes(digit)).length - correct;
  const number = attempts + 1;
  const guessed = { type: 'GuessSubmitted', data: { seat: 1, number, guess, hint: { correct, misplaced } } };
  if (correct < 4 && number < ATTEMPTS) return guessed;
  const ended = { type: 'TurnEnded', data: { seat: 1, status: correct === 4 ? 'SOLVED' : 'FAILED' } };
  return [guessed, ended, { type: 'ContestEnded', data: {} }];
}

async function open(url) {
  const store = getPostgreSQLEventStore(url, { schema: { autoMigration: 'None' } });
  await store.schema.migrate();
  return store;
}

export async function players(url) {
  const store = await open(url);
  return () => ({
    async begin() {
      const id = `contest-${randomUUID()}`;
      await handle(store, id, register);
      await handle(store, id, start);
      return async (guess) => (await handle(store, id, (state) => submit(state, guess))).newState.status;
    },
    close() {},
  });
}

/** One stream at a time: its consumer can skip events whose transactions overlap. */
export async function append(url, streams) {
  const store = await open(url);
  for (const { id, events } of streams) await store.appendToStream(`stream-${id}`, events);
  await store.close();
}

const streaks = postgreSQLRawSQLProjection({
  name: 'streaks',
  canHandle: ['TurnEnded'],
  evolve: ({ data, metadata }) =>
    sql(
      'INSERT INTO streak_days VALUES (%L, %L, %L, %L)',
      metadata.gameId,
      metadata.players[1],
      metadata.daily,
      data.status === 'SOLVED',
    ),
});

export async function projection(url) {
  const store = await open(url);
  const consumer = store.consumer({
    // Its defaults are 100 events, and then a pause of 50 ms.
    pulling: { batchSize: 1000, pullingFrequencyInMs: 0 },
    stopWhen: { noMessagesLeft: true },
  });
  consumer.projector({ projection: streaks, processorId: randomUUID() });
  return { catchUp: () => consumer.start(), close: () => consumer.close() };
}
