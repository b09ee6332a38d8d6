import { Refusal } from '../../rules/refusal.js';
import { playOut } from './closing.js';
import { styled, type Desk } from './desk.js';
import { Match } from './match.js';
import {
  LookAtContestDocument,
  RegisterPlayersDocument,
  StartTurnDocument,
  SubmitGuessDocument,
  type ContestFragment,
  type RegisterPlayersMutation,
  type StandingFragment,
} from './operations.generated.js';
import type { Session } from './session.js';

type Seat = RegisterPlayersMutation['reply']['seats'][number];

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
          break;
        }
        await desk.pause('Press any key to go on.');
      }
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
  if (!(await match.send(StartTurnDocument, { seat }))) return false;
  const { maxAttempts } = match.game.rules;
  for (let number = 1; ; number++) {
    const reply = await desk.ask(`Attempt ${number} of ${maxAttempts}:`, async (guess) => {
      const reply = await match.send(SubmitGuessDocument, { seat, guess });
      return reply instanceof Refusal ? new Refusal(reply.code, `Not counted. ${reply.message}`) : reply;
    });
    if (!reply) return false;

    const { guess, hint } = reply.attempt;
    if (hint) desk.say([`  ${guess}  `, styled(['bold', 'cyan'], hint.cwp)]);
    const status = reply.game.turns[seat - 1]?.status;
    if (status !== 'PLAYING') {
      desk.say('', styled(status === 'SOLVED' ? 'green' : 'yellow', reply.message));
      return true;
    }
  }
}
