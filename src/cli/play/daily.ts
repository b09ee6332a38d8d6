import { USUAL_RULES } from '../../contest/domain/seating.js';
import type { Streak } from '../../daily/domain/streak.js';
import { counted } from '../../games/domain/words.js';
import { localDate, type Contest, type DailyStanding, type Player } from '../../lib/client.js';
import { isRefusal } from '../../lib/client/errors.js';
import { commandLine, playAndSummarise } from './closing.js';
import { soloName } from './flags.js';
import { COMMANDS } from './help.js';
import { Match } from './match.js';
import { styled } from './player-io.js';
import { keyFileFor, readKeyFile, writeKeyFile } from './player-key-file.js';
import { dailyTable } from './ranking.js';
import type { Session } from './session.js';
import { guessToTheEnd, hinted, howToPlay } from './turns.js';

const ROWS = 5;

export async function playDaily(session: Session): Promise<void> {
  const { io, server, options } = session;
  if (options.seed !== undefined || options.secrets !== undefined)
    throw new Error(
      'The daily counts, so its secret is random. Leave out --seed and --secrets, or play a contest.',
    );
  const name = soloName(options);
  const date = localDate();
  io.say(styled('bold', `Bulls and Cows: the daily for ${date}`));
  await server.open();
  const player = await signIn(session, name);

  const [begun] = await server.ask((client, how) => client.dailies(player.id, date, how));
  if (!begun) {
    io.say(
      styled('dim', COMMANDS),
      '',
      'Everyone has a number of their own, and one go at it.',
      ...howToPlay(USUAL_RULES.maxAttempts),
    );
    await io.pause('Press any key to start the clock.');
  }
  const { contest } = await server.ask((client, how) => client.playDaily({ date }, how));
  const match = new Match(server, contest, null);
  if (begun)
    io.say(
      '',
      match.isOver() ? "You have played today's daily." : 'You began this one earlier. Its clock is running.',
    );
  io.say(...(contest.turns[0]?.attempts.flatMap(hinted) ?? []));

  const keyFlag = options.keyFile === undefined ? [] : ['--key-file', options.keyFile];
  await playAndSummarise(
    session,
    match,
    ({ turns }: Contest) => turns.map(({ secret }) => [`Your secret, ${secret.value ?? '?'},`, secret]),
    async () => {
      if (!(await guessToTheEnd(io, match, 1))) io.warn(match.message);
      await showStanding(session, player.id, date);
    },
    `Its clock runs on. To go on with it today: ${commandLine(['play', 'daily', ...keyFlag], options)}`,
  );
}

/** As the player whose key is in the file. Without that file, as a new one. */
async function signIn({ io, server, options }: Session, name: string): Promise<Pick<Player, 'id'>> {
  const file = keyFileFor(options);
  server.playerKey = await readKeyFile(file);
  if (server.playerKey === null) {
    const { player, key } = await server.ask((client, how) => client.createPlayer({ name }, how));
    await writeKeyFile(file, key);
    server.playerKey = key;
    io.say(
      `You are a new player, named ${player.name}. --name changes that.`,
      `Your key is in ${file}. Keep it: a lost key cannot be recovered.`,
    );
    return player;
  }

  const me = await server
    .ask((client, how) => client.me(how))
    .catch((error: unknown) => {
      if (isRefusal(error, 'UNAUTHENTICATED')) return null;
      throw error;
    });
  if (!me)
    throw new Error(
      `No player here has the key in ${file}. If it was replaced, put the new one in that file. To start as a new player, give another --key-file.`,
    );
  const { player } = options.name
    ? await server.ask((client, how) => client.renamePlayer({ name }, how))
    : { player: me };
  io.say(`You are ${player.name}.`);
  return player;
}

const STREAK =
  'query ($playerId: ID!, $today: Date) { player(id: $playerId) { streak(today: $today) { current longest } } }';

async function showStanding({ io, server }: Session, playerId: string, date: string): Promise<void> {
  const [{ player }, own, top] = await server.ask((client, how) =>
    Promise.all([
      client.request<{ player: { streak: Streak } | null }>(STREAK, { playerId, today: localDate() }, how),
      client.dailyStanding(playerId, date, how),
      client.dailyStandings({ period: date, first: ROWS }, how),
    ]),
  );
  const rows: DailyStanding[] = [...top.nodes];
  if (own && !rows.some((row) => row.player.id === playerId)) rows.push(own);
  io.say(
    '',
    ...dailyTable(rows, playerId),
    '',
    `Streak: ${counted(player?.streak.current ?? 0, 'day')}. Longest: ${player?.streak.longest ?? 0}.`,
    date === localDate() ? 'The next daily comes at midnight.' : 'The next daily is here already.',
  );
}
