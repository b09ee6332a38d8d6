import { MOST_PLAYERS } from '../../contest/domain/seating.js';
import { readNewName } from '../../games/domain/name.js';
import { counted, listInWords } from '../../games/domain/words.js';
import type { Standing } from '../../lib/client.js';
import type { Refusal } from '../../refusal.js';
import { countIn, invalidAnswer, plain, readYes } from './answers.js';
import { contestNames, presetSecrets, valueOf } from './flags.js';
import { COMMANDS, HELP } from './help.js';
import { styled } from './player-io.js';
import { beforePlay, rankingTable } from './ranking.js';
import type { Session } from './session.js';
import { playTurns } from './turns.js';

const MENU = ['Register the number of players and their names', 'Start the game', 'Show the ranking', 'Quit'];

/** The players, who stay registered from one contest to the next. */
interface Party {
  readonly names: readonly string[];
  readonly checkMode: boolean;
  ranking?: readonly Standing[];
}

export async function playContest(session: Session): Promise<void> {
  const { io, server, options } = session;
  const secrets = presetSecrets(options);
  const named = contestNames(options);
  valueOf('--name', refuseShortage(named.length, secrets));
  io.say(styled('bold', 'Bulls and Cows: a contest'));
  await server.open();
  io.say(styled('dim', COMMANDS));

  let party = named.length > 0 ? await enrol(session, named) : null;
  for (;;) {
    io.say('', ...MENU.map((option, index) => [styled('cyan', `${index + 1}. `), option]), '');
    const option = await io.ask(
      'Your choice:',
      HELP.menu,
      (typed) =>
        countIn(typed, MENU.length) ??
        invalidAnswer(`Choose an option by its number, from 1 to ${MENU.length}.`),
    );

    if (option === 4) break;
    if (option === 1) party = await enrol(session, await askNames(session, secrets));
    else if (!party) io.warn('No players are registered. Choose option 1 first.');
    else if (option === 2) party.ranking = await playTurns(session, party, secrets);
    else io.say('', ...(party.ranking ? rankingTable(party.ranking) : beforePlay(party.names)));
  }
  io.say('Bye!');
}

async function askNames({ io }: Session, secrets: readonly string[] | undefined): Promise<string[]> {
  const count = await io.ask(`How many players (at most ${MOST_PLAYERS})?`, HELP.playerCount, (typed) => {
    const count = countIn(typed, MOST_PLAYERS);
    if (count === null) return invalidAnswer(`There can be 1 to ${MOST_PLAYERS} players. Type how many.`);
    return refuseShortage(count, secrets) ?? count;
  });
  const names: string[] = [];
  while (names.length < count) {
    names.push(
      await io.ask(`Name of player ${names.length + 1}:`, HELP.name, (typed) => readNewName(typed, names)),
    );
  }
  return names;
}

async function enrol(session: Session, names: readonly string[]): Promise<Party> {
  session.io.say(`Registered: ${listInWords(names)}.`);
  return { names, checkMode: session.options.check ?? (await askCheckMode(session)) };
}

async function askCheckMode({ io }: Session): Promise<boolean> {
  if (!io.isTerminal) {
    io.say('To check the program, each secret is shown. For a real game, use --no-check.');
    return true;
  }
  io.say('To check the program, each secret can be shown first. For a real game, say no.');
  return io.ask('Show the secrets? (Y/n)', HELP.checkMode, (typed) => plain(typed) === '' || readYes(typed));
}

function refuseShortage(players: number, secrets: readonly string[] | undefined): Refusal | null {
  if (!secrets || players <= secrets.length) return null;
  const few = counted(secrets.length, 'player');
  return invalidAnswer(`Each player needs a secret, and --secrets has enough for ${few}, not ${players}.`);
}
