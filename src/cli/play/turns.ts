import type { Attempt, Contest, Standing, Seat, Turn } from '../../lib/client.js';
import { Refusal } from '../../refusal.js';
import { playAndSummarise } from './closing.js';
import { HELP } from './help.js';
import { Match, unlessStale } from './match.js';
import { styled, type Line, type PlayerIO } from './player-io.js';
import type { Session } from './session.js';

/**
 * Plays one contest, and gives its ranking. The server hears of the players only now, so that registering
 * and then not playing leaves no game to be abandoned.
 */
export async function playTurns(
  session: Session,
  { names, checkMode }: { readonly names: readonly string[]; readonly checkMode: boolean },
  secrets: readonly string[] | undefined,
): Promise<readonly Standing[]> {
  const { io, server, options } = session;
  const input = { names, rules: { checkMode }, secrets: secrets?.slice(0, names.length), seed: options.seed };
  const reply = await server.ask((client, how) => client.registerPlayers(input, how));
  const match = new Match(server, reply.contest, reply.hostToken);

  await playAndSummarise(
    session,
    match,
    ({ turns }) =>
      turns.map(({ playerName, secret }) => [`The secret of ${playerName}, ${secret.value ?? '?'},`, secret]),
    async () => {
      for (const seat of reply.seats) {
        await announceTurn(io, seat, match.game.rules.maxAttempts);
        const started = await match.send('startTurn', { seat: seat.seat });
        if (!started || !(await guessToTheEnd(io, match, seat.seat))) {
          io.warn(match.message);
          return;
        }
        await io.pause('Press any key to go on.');
      }
      if (io.isTerminal) io.clear();
    },
  );
  return match.game.ranking;
}

async function announceTurn(io: PlayerIO, { playerName, secret }: Seat, attempts: number): Promise<void> {
  io.clear();
  if (secret !== null) {
    io.say([
      `For checking the program, the secret of ${playerName} is `,
      styled(['bold', 'yellow'], secret),
      '.',
    ]);
    await io.pause('Press any key to hide it.').finally(() => io.clear('secret'));
  }
  io.say(styled('bold', `${playerName}, it is your turn.`), ...howToPlay(attempts));
  await io.pause('Press any key to start the clock.');
}

export function howToPlay(attempts: number): Line[] {
  return [
    `You have ${attempts} attempts to find four different digits, not starting with 0.`,
    'A hint counts the digits: C are correct, W wrong, and P in the wrong place.',
    '',
  ];
}

/** Plays a turn that has been started. False if the contest was abandoned first. */
export async function guessToTheEnd(io: PlayerIO, match: Match<Contest>, seat: number): Promise<boolean> {
  const turn = (): Turn | undefined => match.game.turns[seat - 1];
  const attempts = (): Turn['attempts'] => turn()?.attempts ?? [];
  while (turn()?.status === 'PLAYING') {
    const prompt = `Attempt ${attempts().length + 1} of ${match.game.rules.maxAttempts}:`;
    const reply = await io.ask(prompt, HELP.attempt, async (guess) => {
      const reply = unlessStale(io, await match.move('submitGuess', { seat, guess }));
      return reply instanceof Refusal ? new Refusal(reply.code, `Not counted. ${reply.message}`) : reply;
    });
    if (!reply) {
      if (match.isOver()) return false;
      io.say(...attempts().flatMap(hinted));
      continue;
    }

    io.say(...hinted(reply.attempt));
    if (turn()?.status !== 'PLAYING') {
      io.say('', styled(turn()?.status === 'SOLVED' ? 'green' : 'yellow', reply.message));
    }
  }
  return true;
}

export function hinted({ guess, hint }: Attempt): Line[] {
  return hint ? [[`  ${guess}  `, styled(['bold', 'cyan'], hint.cwp)]] : [];
}
