// What is played on a release, so that later ones can be held to it. `ask` sends a query, signed in if it is given a key.
import { randomBytes, randomUUID } from 'node:crypto';
import { fitting } from '../dist/src/games/domain/candidates.js';
import { SECRETS } from '../dist/src/games/domain/numbers.js';

const mutation = (name, input, fields) => `mutation { reply: ${name}(input: { ${input} }) { ${fields} } }`;

/** Leaves a finished and a live game of each kind. Gives requests that change nothing, and the moves that come next. */
export async function playGames(ask) {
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

/** Leaves players, dailies, a tournament in its second round, and erasures. A request is a query and a player's key. */
export async function playSignedIn(ask) {
  const [repeatable, next] = [[], []];
  const send = async (player, ...parts) => (await ask(mutation(...parts), player?.key)).reply;
  const once = () => `idempotencyKey: "${randomUUID()}"`;
  const newPlayer = async (name) => {
    const request = mutation('createPlayer', `name: "${name}", ${once()}`, 'key player { id }');
    const { key, player } = (await ask(request)).reply;
    return { id: player.id, key, request };
  };
  const begin = async (player, name, input) =>
    `gameId: "${(await send(player, name, input, 'contest { gameId }')).contest.gameId}"`;
  const guess = (id, digits) => [
    'submitGuess',
    `${id}, guess: "${digits}", commandId: "${digits}"`,
    'attempt { number guess hint { correct misplaced } }',
  ];
  const solve = async (player, id) => {
    for (const attempts = []; attempts.at(-1)?.hint.correct !== 4;)
      attempts.push((await send(player, ...guess(id, fitting(SECRETS, attempts)[0]))).attempt);
  };

  const [teacher, zoe, grace, alan, leaver] = await Promise.all(
    ['Teacher', 'Zoë', 'Grace', 'Alan', 'Leaver'].map(newPlayer),
  );
  repeatable.push([zoe.request]);
  await send(grace, 'renamePlayer', 'name: "Grace H."', 'player { id }');
  const replacing = mutation('replacePlayerKey', once(), 'key');
  repeatable.push([replacing, grace.key]);
  grace.key = (await ask(replacing, grace.key)).reply.key;

  const date = (await ask('{ serverTime }')).serverTime.slice(0, 10);
  const daily = (player) => begin(player, 'playDaily', `date: "${date}"`);
  for (const player of [zoe, leaver]) await solve(player, await daily(player));
  await send(alan, 'forfeitTurn', await daily(alan), 'turn { status }');
  const running = await daily(grace);
  repeatable.push([mutation(...guess(running, '1023')), grace.key]);
  await ask(...repeatable.at(-1));
  next.push([mutation('forfeitTurn', running, 'turn { status secret { value salt } }'), grace.key]);

  const created = await send(teacher, 'createTournament', 'name: "Class 7b"', 'joinCode tournament { id }');
  const on = `tournamentId: "${created.tournament.id}"`;
  const organise = (name, input, fields = 'tournament { id }') =>
    send(teacher, name, `${on}, ${input}`, fields);
  for (const player of [zoe, grace, alan, leaver])
    await send(player, 'joinTournament', `code: "${created.joinCode}"`, 'entrant');
  await organise('renameEntrant', 'entrant: 3, name: "Alan T."');
  await organise('openRound', 'round: 1, seconds: 600');
  await solve(zoe, await begin(zoe, 'playRound', `${on}, round: 1`));
  await begin(leaver, 'playRound', `${on}, round: 1`);
  await organise('closeRound', 'round: 1');
  await organise('removeEntrant', 'entrant: 4');
  await organise('setEntryOpen', 'open: false');
  await organise('openRound', 'round: 2, seconds: 86400');
  await solve(grace, await begin(grace, 'playRound', `${on}, round: 2`));
  const inRound = await begin(zoe, 'playRound', `${on}, round: 2`);
  const { code } = await organise('reissueEntry', 'entrant: 3', 'code');

  // One cursor is of an entry that is then erased.
  const cursors = [(await ask('{ feed(first: 1) { headCursor } }')).feed.headCursor];
  const erased = await send(leaver, 'startPairs', 'name: "Leaver"', 'pairs { gameId }');
  cursors.push((await ask('{ feed(first: 1) { headCursor } }')).feed.headCursor);
  await ask('mutation { deletePlayer { id } }', leaver.key);

  const row = 'rank player { id name } points played elapsedMs';
  const standings = 'standings { rank name reissued points results { round gameId status attemptCount } }';
  const tournament = `tournament(id: "${created.tournament.id}") { entryOpen rounds { status } ${standings} }`;
  const own = `player { id name streak { current longest } dailies(period: "${date}") { gameId status points } }`;
  repeatable.push(
    ...[teacher, zoe, grace, alan].map(({ key }) => [
      `{ me { ${own} games { nodes { gameId } } tournaments { id } } tournamentRole(${on}) { joinCode entrant } }`,
      key,
    ]),
    [`{ dailyStandings(period: "${date}") { edges { cursor node { ${row} } } } ${tournament} }`],
    ...[leaver.id, erased.pairs.gameId].map((id) => [
      `{ erasure(id: "${id}") { erasedAt version headHash } player(id: "${id}") { id } }`,
    ]),
    ...cursors.map((after) => [`{ feed(after: "${after}") { entries { cursor type hash } endCursor } }`]),
    [`{ tournamentTranscript(${on}) }`],
  );
  const newcomer = await newPlayer('New phone');
  next.push(
    [mutation(...guess(inRound, '1023')), zoe.key],
    [mutation('joinTournament', `code: "${code}"`, 'entrant'), newcomer.key],
    [mutation('closeRound', `${on}, round: 2`, 'tournament { id }'), teacher.key],
    [`{ dailyStandings(period: "${date}") { nodes { ${row} } } }`],
  );
  return { repeatable, next };
}

/** Leaves a finished and a live match, a daily and a scored round of matches, and a hidden player. */
export async function playMatches(ask, adminToken) {
  const [repeatable, next] = [[], []];
  const send = async (key, ...parts) => (await ask(mutation(...parts), key)).reply;
  const entropy = () => `entropy: "${randomBytes(16).toString('hex')}"`;
  const [ada, rude] = await Promise.all(
    ['Ada', 'Rude'].map((name) => send(undefined, 'createPlayer', `name: "${name}"`, 'key player { id }')),
  );
  const begin = async ({ key }, name, input) => {
    const { gameId } = (await send(key, name, input, 'match { gameId }')).match;
    const id = `gameId: "${gameId}"`;
    await send(key, 'startMatch', `${id}, ${entropy()}`, '__typename');
    repeatable.push([`{ match(id: "${gameId}") { state points } matchView(${id}) transcript(${id}) }`, key]);
    return id;
  };
  const move = (id, name, data, commandId) =>
    mutation(
      'makeMove',
      `${id}, move: "${name}", data: ${data}, commandId: "${commandId}"`,
      'view match { state points }',
    );
  const rolls = (id) => [1, 2, 3].map((each) => move(id, 'roll', '{}', each));
  const finish = async ({ key }, id) => {
    for (const roll of rolls(id)) await ask(roll, key);
  };

  const live = await begin(ada, 'createMatch', 'game: "race", name: "Ada"');
  repeatable.push([move(live, 'bet', '{ amount: 7 }', 'bet'), ada.key]);
  await ask(...repeatable.at(-1));
  next.push(...rolls(live).map((roll) => [roll, ada.key]));

  const date = (await ask('{ serverTime }')).serverTime.slice(0, 10);
  for (const player of [ada, rude])
    await finish(player, await begin(player, 'playDailyMatch', `game: "race", date: "${date}"`));
  await send(adminToken, 'setHidden', `id: "${rude.player.id}", hidden: true`, 'id');

  const created = await send(
    ada.key,
    'createTournament',
    'name: "Club", game: "race"',
    'joinCode tournament { id }',
  );
  const on = `tournamentId: "${created.tournament.id}"`;
  await send(ada.key, 'joinTournament', `code: "${created.joinCode}"`, 'entrant');
  await send(ada.key, 'openRound', `${on}, round: 1, seconds: 600`, '__typename');
  await finish(ada, await begin(ada, 'playRoundMatch', `${on}, round: 1`));
  await send(ada.key, 'closeRound', `${on}, round: 1`, '__typename');
  repeatable.push(
    [`{ dailyStandings(game: "race", period: "${date}") { nodes { rank points player { name } } } }`],
    [`{ player(id: "${rude.player.id}") { name } tournamentTranscript(${on}) }`],
    ['{ feed(scope: ALL, first: 1000) { entries { position type metadata } } }', adminToken],
  );
  return { repeatable, next };
}
