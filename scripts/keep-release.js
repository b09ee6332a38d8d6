// Keeps what this version promises, in test/releases/<version>: its schema, flags and migrations, a small database
// with its backup, and the answers that a client got from it. Run it once, on releasing. It needs Postgres installed.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { buildClientSchema, getIntrospectionQuery, printSchema } from 'graphql';
import { startPostgres } from '../dist/bench/postgres.js';
import { post } from '../dist/src/cli/http.js';
import { fitting } from '../dist/src/games/domain/candidates.js';
import { SECRETS } from '../dist/src/games/domain/numbers.js';
import { startServer } from '../dist/src/main.js';
import { flagsNow, migrationsNow } from '../test/kit/released.js';

// The live games must still be live whenever the tests run.
const SIXTY_YEARS_IN_SECONDS = 60 * 365 * 86_400;

const folder = `test/releases/${JSON.parse(readFileSync('package.json', 'utf8')).version}`;
if (existsSync(folder)) throw new Error(`${folder} is never rewritten. Raise the version first.`);
const keep = (name, value) =>
  writeFileSync(
    `${folder}/${name}`,
    typeof value === 'string' ? value : `${JSON.stringify(value, null, 2)}\n`,
  );

const scratch = mkdtempSync(`${tmpdir()}/cowbell-`);
chmodSync(scratch, 0o711);
const postgres = await startPostgres(`${scratch}/postgres`);
const server = await startServer({
  databaseUrl: postgres.url,
  idleSeconds: SIXTY_YEARS_IN_SECONDS,
  ...{ host: '127.0.0.1', port: 0, rateLimit: 0, trustProxy: 0, corsOrigins: [], logLevel: 'warn' },
});
try {
  const { repeatable, next } = await play();
  mkdirSync(folder, { recursive: true });
  const backup = ['dist/src/cli/main.js', 'backup', '--database-url', postgres.url];
  keep('backup.ndjson', execFileSync(process.execPath, backup, { encoding: 'utf8' }));
  const dump = execFileSync('pg_dump', ['--rows-per-insert=100', '--no-owner', postgres.url], {
    encoding: 'utf8',
  });
  keep('database.sql', dump.replace(/^(--|\\|SET ).*\n/gm, '').replace(/\n+/g, '\n'));
  const schema = printSchema(buildClientSchema(await ask(getIntrospectionQuery({ descriptions: false }))));
  keep('schema.graphql', `${schema}\n`);
  keep('promises.json', { flags: flagsNow(), migrations: migrationsNow() });

  const answers = [];
  for (const query of [...repeatable, ...next]) answers.push({ query, data: await ask(query) });
  keep('answers.json', answers);
} finally {
  await server.stop();
  postgres.crash();
  rmSync(scratch, { recursive: true });
}

async function ask(query) {
  const { data, errors } = JSON.parse((await post(server.url, { query })).body);
  if (errors) throw new Error(`${query}: ${errors[0].message}`);
  return data;
}

/** Leaves a finished and a live game of each kind. Gives requests that change nothing, and the moves that come next. */
async function play() {
  const repeatable = [];
  const next = [];
  const create = async (mutation, kind, input, more = 'token') => {
    const { reply } = await ask(
      `mutation { reply: ${mutation}(input: { ${input} }) { ${kind} { gameId } ${more} } }`,
    );
    const id = `gameId: "${reply[kind].gameId}"`;
    repeatable.push(
      `{ events(${id}) { hash game { status playerNames expiresAt } } audit(${id}) { valid complete } }`,
    );
    let moves = 0;
    const as = `${id}, token: "${reply.token}"`;
    const command = (name, rest, fields = 'message') =>
      `mutation { ${name}(input: { ${as}, commandId: "${++moves}", ${rest} }) { ${fields} } }`;
    const move = async (...parts) => {
      repeatable.push(command(...parts));
      return Object.values(await ask(repeatable.at(-1)))[0];
    };
    return { ...reply, id, command, move };
  };

  const league = `names: ["Zoë", "Grace"], leagueKey: "${'k'.repeat(32)}", rules: { order: SIMULTANEOUS }`;
  const ranked = await create('registerPlayers', 'contest', league, 'token: hostToken inviteCode');
  await ask(
    `mutation { joinContest(input: { ${ranked.id}, inviteCode: "${ranked.inviteCode}", name: "Alan" }) { seat { seat } } }`,
  );
  await ranked.move('startTurn', 'seat: 1', 'turn { seat }');
  for (const attempts = []; attempts.at(-1)?.hint.correct !== 4;) {
    const guess = `seat: 1, guess: "${fitting(SECRETS, attempts)[0]}"`;
    attempts.push(
      (await ranked.move('submitGuess', guess, 'attempt { guess hint { correct misplaced } }')).attempt,
    );
  }
  for (const seat of [2, 3]) await ranked.move('forfeitTurn', `seat: ${seat}`, 'turn { status }');
  repeatable.push(
    `{ ranking(${ranked.id}) { rank playerName elapsedMs } hintHistory(${ranked.id}) { guess madeAt } }`,
  );

  const contest = await create(
    'registerPlayers',
    'contest',
    'names: ["Ada"], seed: "cowbell"',
    'token: hostToken',
  );
  await contest.move('startTurn', '', 'turn { seat }');
  await contest.move('submitGuess', 'guess: "1 2 3 4"');
  next.push(contest.command('submitGuess', 'guess: "2049"', 'turn { status secret { value salt } }'));

  for (const live of [false, true]) {
    const duel = await create('startDuel', 'duel', 'name: "Ada", computerSecret: "5314"');
    await duel.move('answerDuelGuess', 'hint: "+1"');
    await duel.move('correctDuelHints', 'corrections: [{ round: 1, hint: "+1 -1" }]');
    if (live)
      next.push(
        duel.command(
          'submitDuelGuess',
          'guess: "1234"',
          'duel { computerGuesses { guess } playerGuesses { hint { cwp } } }',
        ),
      );
    else await duel.move('submitDuelGuess', 'guess: "5314"');

    const pairs = await create('startPairs', 'pairs', 'name: "Ada", seed: "cowbell"');
    await pairs.move('revealCell', 'row: 0, column: 0');
    if (live)
      next.push(pairs.command('revealCell', 'row: 0, column: 4', 'pairs { outcome secret { value salt } }'));
    else await pairs.move('revealCell', 'row: 0, column: 4');
  }
  repeatable.push(
    `{ games { edges { cursor node { gameId } } } leaderboard { edges { cursor node { playerName elapsedMs } } } }`,
  );
  repeatable.push('{ statistics(playerName: "ZOË") { contestTurns solvedByAttempts } }');
  return { repeatable, next };
}
