import { readHint } from '../../duel/domain/typed-hint.js';
import { counted } from '../../games/domain/words.js';
import type { Duel, DuelGuess } from '../../lib/client.js';
import { Refusal } from '../../refusal.js';
import { plain } from './answers.js';
import { playAndSummarise } from './closing.js';
import { inColumns } from './columns.js';
import { confirmHint } from './confirm-hint.js';
import { presetSecrets, soloName } from './flags.js';
import { COMMANDS, HELP } from './help.js';
import { Match, unlessStale } from './match.js';
import { Mending } from './mend.js';
import { styled, type Line, type PlayerIO } from './player-io.js';
import type { Session } from './session.js';

const INTRODUCTION = [
  styled('bold', 'Bulls and Cows: a duel'),
  '',
  'Think of a number: four different digits, not starting with 0.',
  "Keep it to yourself. The computer has one too: be the first to find the other's.",
  ['The hint ', styled('cyan', '+1 -2'), ' means one digit in its place, and two in the wrong place.'],
  'In place of a hint or a guess, type mend to change a hint, or resign to give up.',
  styled('dim', COMMANDS),
];

const LEVELS = { perfect: 'PERFECT', casual: 'CASUAL' } as const;
const SIDES = { computer: 'COMPUTER', player: 'PLAYER' } as const;

export async function playDuel(session: Session): Promise<void> {
  const { io, server, options } = session;
  const input = {
    name: soloName(options),
    rules: { level: LEVELS[options.level], firstToGuess: SIDES[options.first] },
    computerSecret: presetSecrets(options)?.[0],
    seed: options.seed,
  };
  io.say(...INTRODUCTION);
  await server.open();
  const { duel, token } = await server.ask((client, how) => client.startDuel(input, how));
  const match = new Match(server, duel, token);

  await playAndSummarise(
    session,
    match,
    ({ computerSecret }) => [[`The computer's secret, ${computerSecret.value ?? '?'},`, computerSecret]],
    async () => {
      while (!match.isOver()) await (match.game.awaiting === 'ANSWER' ? answer : guess)(io, match);
      const won = match.game.winner === 'PLAYER';
      io.say(...rounds(match.game), '', styled(won ? 'green' : 'yellow', match.message));
    },
  );
}

async function answer(io: PlayerIO, match: Match<Duel>): Promise<void> {
  const { round = 0, guess = '' } = match.game.computerGuesses.at(-1) ?? {};
  io.say('', [`Round ${round}: the computer guesses `, styled(['bold', 'yellow'], guess), '.']);
  await askMove(io, match, 'Your hint:', HELP.duelHint, async (typed) => {
    // It is read here first, so that a person who types their number by mistake has not sent it anywhere.
    const hint = await confirmHint(io, guess, readHint(typed));
    if (hint instanceof Refusal) return hint;
    const reply = await match.move('answerDuelGuess', { hint: typed });
    const isContradiction = reply instanceof Refusal && reply.code === 'CONTRADICTORY_HINT';
    return isContradiction ? new Mending(io, match).afterContradiction(hint, reply) : reply;
  });
}

async function guess(io: PlayerIO, match: Match<Duel>): Promise<void> {
  const { candidatesLeft, computerGuesses, playerGuesses } = match.game;
  if (computerGuesses.length > 0) {
    const left = counted(candidatesLeft, 'number still fits', 'numbers still fit');
    io.say(...rounds(match.game), styled('dim', `${left} your hints.`));
  }
  io.say('');
  await askMove(io, match, 'Your guess:', HELP.duelGuess, (guess) =>
    match.move('submitDuelGuess', { guess }),
  );
  const made = match.game.playerGuesses[playerGuesses.length];
  if (made?.hint) io.say([`  ${made.guess}  `, styled(['bold', 'cyan'], made.hint.plusMinus)]);
}

/** Asks until a move is made or dropped, or the person has mended or resigned in its place. */
async function askMove(
  io: PlayerIO,
  match: Match<Duel>,
  prompt: string,
  help: readonly string[],
  move: (typed: string) => Promise<unknown>,
): Promise<void> {
  const act = (typed: string): Promise<unknown> => {
    if (plain(typed) === 'mend') return new Mending(io, match).onRequest();
    return plain(typed) === 'resign' ? match.send('resignDuel', {}) : move(typed);
  };
  await io.ask(prompt, help, async (typed) => unlessStale(io, await act(typed)));
}

function rounds({ computerGuesses, playerGuesses }: Duel): Line[] {
  const cell = (made?: DuelGuess): string => (made ? `${made.guess}  ${made.hint?.plusMinus ?? ''}` : '');
  const rows = Array.from({ length: Math.max(computerGuesses.length, playerGuesses.length) }, (_, at) => [
    `${at + 1}`,
    cell(computerGuesses[at]),
    cell(playerGuesses[at]),
  ]);
  const columns = [{ title: 'Round', right: true }, { title: "Computer's guess" }, { title: 'Your guess' }];
  return ['', ...inColumns(columns, rows)];
}
