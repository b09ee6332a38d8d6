import type { Document } from '../../../src/lib/client/document.js';
import { unansweredInputs, withIdempotencyKey } from '../device/idempotency-keys.js';
import { AS_PLAYER, isSeated, keepCredentials, credentialsOf, seatChoice } from '../device/credentials.js';
import { ownPlayer } from '../device/player.js';
import { keepReceipt } from '../device/receipts.js';
import { command, dataIn, isSettled, type Answer } from './client.js';
import {
  JoinContestDocument,
  OfferRematchDocument,
  PlayDailyDocument,
  PlayRoundDocument,
  RegisterPlayersDocument,
  StartDuelDocument,
  StartPairsDocument,
  type ContestFragment,
  type GameFragment,
  type JoinContestInput,
  type RegisterPlayersInput,
  type StartDuelInput,
  type StartPairsInput,
} from './operations.generated.js';
import { enqueue } from './outbox.js';
import { namedPlayer } from './player.js';
import { signedIn } from './signed-in.js';

// The commands that give out tokens. Each keeps them on this device, and throws in words for the player.

/** With `startNow`, the first player's clock starts as their board opens. */
export async function newContest(input: RegisterPlayersInput, startNow: boolean): Promise<GameFragment> {
  const { contest, seats, hostToken, inviteCode } = (
    await sendOnce('contest', RegisterPlayersDocument, input)
  ).registerPlayers;
  const tokens = Object.fromEntries(seats.map(({ seat, token }) => [seat, token]));
  keepCredentials(contest.gameId, { tokens, hostToken, inviteCode, leagueKey: input.leagueKey ?? null });
  if (startNow) enqueue(contest.gameId, 'startTurn', '1', { token: hostToken, seat: 1 });
  return opened(contest);
}

export async function joinContest(gameId: string, inviteCode: string, name: string): Promise<GameFragment> {
  // A second person on this device is a guest.
  const isGuest = isSeated(credentialsOf(gameId).read());
  const { contest, seat } = (
    await sendOnce('join', JoinContestDocument, { gameId, inviteCode, name }, isGuest)
  ).joinContest;
  keepCredentials(gameId, { tokens: { ...credentialsOf(gameId).read().tokens, [seat.seat]: seat.token } });
  if (contest.rules.order === 'SIMULTANEOUS') seatChoice(gameId).write(seat.seat);
  return opened(contest);
}

/** Sends again any join of this contest that a reload cut off. Its seat may have been taken, and is no use without its token. */
export function resumeJoins(gameId: string): void {
  for (const { inviteCode, name, ...join } of unansweredInputs('join') as JoinContestInput[])
    // If it is refused, the form is still there.
    if (join.gameId === gameId) joinContest(gameId, inviteCode, name).catch(() => undefined);
}

export async function offerRematch(gameId: string): Promise<GameFragment> {
  const { hostToken: token, leagueKey } = credentialsOf(gameId).read();
  const reply = await command(OfferRematchDocument, ...signedIn({ gameId, token, leagueKey }));
  return takeRematchSeats(gameId, dataIn(reply).offerRematch.contest);
}

/** The earlier contest's tokens hold in its rematch. */
export function takeRematchSeats(gameId: string, rematch: ContestFragment): GameFragment {
  const credentials = credentialsOf(gameId).read();
  keepCredentials(rematch.gameId, {
    ...credentials,
    tokens: { ...credentials.tokens, ...credentialsOf(rematch.gameId).read().tokens },
  });
  return opened(rematch);
}

export async function newDuel(input: StartDuelInput): Promise<GameFragment> {
  const { duel, token } = (await sendOnce('duel', StartDuelDocument, input)).startDuel;
  keepCredentials(duel.gameId, { tokens: { 1: token } });
  return opened(duel);
}

export async function newPairs(input: StartPairsInput): Promise<GameFragment> {
  const { pairs, token } = (await sendOnce('pairs', StartPairsDocument, input)).startPairs;
  keepCredentials(pairs.gameId, { tokens: { 1: token } });
  return opened(pairs);
}

export async function playDaily(date: string): Promise<GameFragment> {
  const { key } = await namedPlayer();
  const { contest } = dataIn(await command(PlayDailyDocument, { date }, key)).playDaily;
  keepCredentials(contest.gameId, { tokens: { 1: AS_PLAYER } });
  return opened(contest);
}

export async function playRound(tournamentId: string, round: number): Promise<GameFragment> {
  const { contest } = dataIn(
    await command(PlayRoundDocument, { tournamentId, round }, ownPlayer.read()?.key),
  ).playRound;
  keepCredentials(contest.gameId, { tokens: { 1: AS_PLAYER } });
  return opened(contest);
}

function opened(game: GameFragment): GameFragment {
  // A receipt that first comes after the end proves nothing.
  if (game.status === 'IN_PROGRESS') keepReceipt(game);
  return game;
}

async function sendOnce<Data, Input>(
  name: string,
  document: Document<Data, { input: Input }>,
  input: NoInfer<Input>,
  isGuest = false,
): Promise<Data> {
  const send = async (idempotencyKey: string): Promise<Answer<Data>> => {
    const answer = await command(
      document,
      { ...input, idempotencyKey },
      isGuest ? undefined : ownPlayer.read()?.key,
    );
    // A key that has ended must not keep anyone from playing. The home page says what has become of it.
    return answer.error?.code === 'UNAUTHENTICATED'
      ? command(document, { ...input, idempotencyKey })
      : answer;
  };
  return dataIn(await withIdempotencyKey([name, input], send, isSettled));
}
