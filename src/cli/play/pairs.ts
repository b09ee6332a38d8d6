import { boardIn, drawn, HIGHEST, type Board } from '../../pairs/domain/board.js';
import { Refusal } from '../../refusal.js';
import { counted } from '../../games/domain/words.js';
import { readPlace, readYes } from './answers.js';
import { playOut } from './closing.js';
import { styled, type Desk, type Line } from './player-io.js';
import { presetBoard, soloName } from './flags.js';
import { COMMANDS, HELP } from './help.js';
import { Match, unlessStale } from './match.js';
import {
  LookAtPairsDocument,
  RevealCellDocument,
  StartPairsDocument,
  type PairsFragment,
} from './operations.generated.js';
import type { Session } from './session.js';

const USUAL_BANNER = 'Hidden pairs';

export async function playPairs(session: Session): Promise<void> {
  const { desk, link, options } = session;
  const input = { name: soloName(options), board: presetBoard(options), seed: options.seed };
  const banner = (options.banner ?? USUAL_BANNER).split(/\||\r?\n/);
  desk.say(...banner.map((line) => styled('bold', line.trim())));
  await link.open();

  const matches: Match<PairsFragment>[] = [];
  try {
    do {
      const { reply } = await link.ask(StartPairsDocument, { input });
      const match = new Match(link, LookAtPairsDocument, reply);
      matches.push(match);
      await playOut(
        session,
        match,
        ({ secret }) => [['The secret board', secret]],
        () => reveal(desk, match),
      );
      desk.say('');
    } while (await desk.ask('Play again? (y/n)', HELP.playAgain, readYes));
  } finally {
    const finished = matches.filter((match) => match.isOver());
    const won = finished.filter(({ game }) => game.outcome === 'WON').length;
    desk.say('', `You won ${((100 * won) / (finished.length || 1)).toFixed(2)}% of the games`);
  }
}

async function reveal(desk: Desk, match: Match<PairsFragment>): Promise<void> {
  const guesses = counted(match.game.guessesLeft, 'guess', 'guesses');
  desk.say(
    '',
    `Each cell hides a number from 1 to ${HIGHEST}. Reveal one for free.`,
    `Then you have ${guesses} to find a number that is already shown.`,
    styled('dim', COMMANDS),
    '',
    ...shown(match.game.board),
  );
  while (!match.isOver()) {
    desk.say('');
    await desk.ask('Row and column:', HELP.cell, async (typed) => {
      const place = readPlace(typed);
      return place instanceof Refusal
        ? place
        : unlessStale(desk, await match.move(RevealCellDocument, place));
    });
    const { board, outcome } = match.game;
    const { message } = match;
    desk.say(
      '',
      ...shown(board),
      '',
      outcome ? styled(outcome === 'WON' ? 'green' : 'yellow', message) : message,
    );
  }
  const secret = match.game.secret.value;
  if (secret !== null) desk.say('', 'The whole board was:', ...drawn(boardIn(secret)));
}

/** The frame and the hidden cells stand back, and the revealed ones out. */
function shown(board: Board): Line[] {
  return drawn(board).map((line) =>
    line.split(/(?<=\|.* )(\d+)/).map((text, index) => styled(index % 2 ? ['bold', 'cyan'] : 'dim', text)),
  );
}
