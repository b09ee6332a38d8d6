import { countIn, invalidAnswer, plain } from './answers.js';
import { playContest } from './contest.js';
import { playDaily } from './daily.js';
import { playDuel } from './duel.js';
import { HELP } from './help.js';
import { GAMES, type GameName, type PlayOptions } from './options.js';
import { playPairs } from './pairs.js';
import { Pipe } from './pipe.js';
import { PlayerLeft, styled, type PlayerIO } from './player-io.js';
import { ServerConnection } from './server-connection.js';
import type { Session } from './session.js';
import { Terminal } from './terminal.js';

const OFFERS: Record<GameName, { summary: string; play: (session: Session) => Promise<void> }> = {
  contest: { summary: 'up to five players take turns to find a secret number', play: playContest },
  duel: { summary: "you and the computer race to find each other's number", play: playDuel },
  pairs: { summary: 'find two equal numbers on a hidden board', play: playPairs },
  daily: { summary: 'one number a day, with a streak and a table', play: playDaily },
};

export async function play(game: GameName | undefined, options: PlayOptions): Promise<void> {
  const hasTerminal = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  const io = hasTerminal ? new Terminal() : new Pipe();
  const server = new ServerConnection(io, options);
  try {
    await OFFERS[game ?? (await choose(io))].play({ io, server, options });
  } catch (error) {
    if (!(error instanceof PlayerLeft)) throw error;
    process.exitCode ??= error.status;
  } finally {
    io.close();
    await server.close();
  }
  // A request or a server's start may still be under way, for a player who has gone. Neither needs finishing.
  process.stdout.write('', () => process.exit());
}

async function choose(io: PlayerIO): Promise<GameName> {
  io.say(
    styled('bold', 'Cowbell'),
    '',
    ...GAMES.map((name, index) => [styled('cyan', `${index + 1}. ${name.padEnd(9)}`), OFFERS[name].summary]),
    '',
  );
  const game = await io.ask(
    'Which game?',
    HELP.game,
    (typed) =>
      GAMES.find((name, index) => name === plain(typed) || index + 1 === countIn(typed, GAMES.length)) ??
      invalidAnswer(`Type a number from 1 to ${GAMES.length}, or the name of a game.`),
  );
  io.say('');
  return game;
}
