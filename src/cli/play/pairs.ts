import { counted } from '../../games/domain/words.js';
import type { Pairs } from '../../lib/client.js';
import { boardIn, drawn, HIGHEST, type Board } from '../../pairs/domain/board.js';
import { Refusal } from '../../refusal.js';
import { readPlace, readYes } from './answers.js';
import { playAndSummarise } from './closing.js';
import { presetBoard, soloName } from './flags.js';
import { COMMANDS, HELP } from './help.js';
import { Match, unlessStale } from './match.js';
import { styled, type Line, type PlayerIO } from './player-io.js';
import type { Session } from './session.js';

const USUAL_BANNER = 'Hidden pairs';

export async function playPairs(session: Session): Promise<void> {
  const { io, server, options } = session;
  const input = { name: soloName(options), board: presetBoard(options), seed: options.seed };
  const banner = (options.banner ?? USUAL_BANNER).split(/\||\r?\n/);
  io.say(...banner.map((line) => styled('bold', line.trim())));
  await server.open();

  const matches: Match<Pairs>[] = [];
  try {
    do {
      const { pairs, token } = await server.ask((client, how) => client.startPairs(input, how));
      const match = new Match(server, pairs, token);
      matches.push(match);
      await playAndSummarise(
        session,
        match,
        ({ secret }) => [['The secret board', secret]],
        () => reveal(io, match),
      );
      io.say('');
    } while (await io.ask('Play again? (y/n)', HELP.playAgain, readYes));
  } finally {
    const finished = matches.filter((match) => match.isOver());
    const won = finished.filter(({ game }) => game.outcome === 'WON').length;
    io.say('', `You won ${((100 * won) / (finished.length || 1)).toFixed(2)}% of the games`);
  }
}

async function reveal(io: PlayerIO, match: Match<Pairs>): Promise<void> {
  const guesses = counted(match.game.guessesLeft, 'guess', 'guesses');
  io.say(
    '',
    `Each cell hides a number from 1 to ${HIGHEST}. Reveal one for free.`,
    `Then you have ${guesses} to find a number that is already shown.`,
    styled('dim', COMMANDS),
    '',
    ...shown(match.game.board),
  );
  while (!match.isOver()) {
    io.say('');
    await io.ask('Row and column:', HELP.cell, async (typed) => {
      const place = readPlace(typed);
      return place instanceof Refusal ? place : unlessStale(io, await match.move('revealCell', place));
    });
    const { board, outcome } = match.game;
    const { message } = match;
    io.say(
      '',
      ...shown(board),
      '',
      outcome ? styled(outcome === 'WON' ? 'green' : 'yellow', message) : message,
    );
  }
  const secret = match.game.secret.value;
  if (secret !== null) io.say('', 'The whole board was:', ...drawn(boardIn(secret)));
}

/** Dims the frame and the hidden cells, and highlights the revealed ones. */
function shown(board: Board): Line[] {
  return drawn(board).map((line) =>
    line.split(/(?<=\|.* )(\d+)/).map((text, index) => styled(index % 2 ? ['bold', 'cyan'] : 'dim', text)),
  );
}
