import { Refusal } from '../../refusal.js';
import { playOut } from './closing.js';
import { styled, type Desk, type Line } from './player-io.js';
import { HELP } from './help.js';
import { Match, unlessStale } from './match.js';
import {
  LookAtContestDocument,
  RegisterPlayersDocument,
  StartTurnDocument,
  SubmitGuessDocument,
  type AttemptFragment,
  type ContestFragment,
  type RegisterPlayersMutation,
  type StandingFragment,
} from './operations.generated.js';
import type { Session } from './session.js';

type Seat = RegisterPlayersMutation['reply']['seats'][number];
type Turn = ContestFragment['turns'][number];

/**
 * Plays one contest, and gives its ranking. The server hears of the players only now, so that registering
 * and then not playing leaves no game to be abandoned.
 */
export async function playTurns(
  session: Session,
  { names, checkMode }: { readonly names: readonly string[]; readonly checkMode: boolean },
  secrets: readonly string[] | undefined,
): Promise<readonly StandingFragment[]> {
  const { desk, link, options } = session;
  const input = { names, rules: { checkMode }, secrets: secrets?.slice(0, names.length), seed: options.seed };
  const { reply } = await link.ask(RegisterPlayersDocument, { input });
  const match = new Match(link, LookAtContestDocument, reply);

  await playOut(
    session,
    match,
    ({ turns }) =>
      turns.map(({ playerName, secret }) => [`The secret of ${playerName}, ${secret.value ?? '?'},`, secret]),
    async () => {
      for (const seat of reply.seats) {
        await call(desk, seat, match.game.rules.maxAttempts);
        if (!(await playTurn(desk, match, seat))) {
          desk.warn(match.message);
          return;
        }
        await desk.pause('Press any key to go on.');
      }
      if (desk.isTerminal) desk.clear();
    },
  );
  return match.game.ranking;
}

async function call(desk: Desk, { playerName, secret }: Seat, attempts: number): Promise<void> {
  desk.clear();
  if (secret !== null) {
    desk.say([
      `For checking the program, the secret of ${playerName} is `,
      styled(['bold', 'yellow'], secret),
      '.',
    ]);
    await desk.pause('Press any key to hide it.').finally(() => desk.clear('secret'));
  }
  desk.say(
    styled('bold', `${playerName}, it is your turn.`),
    `You have ${attempts} attempts to find four different digits, not starting with 0.`,
    'A hint counts the digits: C are correct, W wrong, and P in the wrong place.',
    '',
  );
  await desk.pause('Press any key to start the clock.');
}

/** False if the contest was abandoned first. */
async function playTurn(desk: Desk, match: Match<ContestFragment>, { seat }: Seat): Promise<boolean> {
  const turn = (): Turn | undefined => match.game.turns[seat - 1];
  const attempts = (): Turn['attempts'] => turn()?.attempts ?? [];
  if (!(await match.send(StartTurnDocument, { seat }))) return false;
  while (turn()?.status === 'PLAYING') {
    const prompt = `Attempt ${attempts().length + 1} of ${match.game.rules.maxAttempts}:`;
    const reply = await desk.ask(prompt, HELP.attempt, async (guess) => {
      const reply = unlessStale(desk, await match.move(SubmitGuessDocument, { seat, guess }));
      return reply instanceof Refusal ? new Refusal(reply.code, `Not counted. ${reply.message}`) : reply;
    });
    if (!reply) {
      if (match.isOver()) return false;
      desk.say(...attempts().flatMap(hinted));
      continue;
    }

    desk.say(...hinted(reply.attempt));
    if (turn()?.status !== 'PLAYING') {
      desk.say('', styled(turn()?.status === 'SOLVED' ? 'green' : 'yellow', reply.message));
    }
  }
  return true;
}

function hinted({ guess, hint }: AttemptFragment): Line[] {
  return hint ? [[`  ${guess}  `, styled(['bold', 'cyan'], hint.cwp)]] : [];
}
