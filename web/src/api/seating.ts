import type { Document } from '../../../src/lib/client/document.js';
import { randomId } from '../../../src/lib/client/random-id.js';
import { unansweredInputs, withIdempotencyKey } from '../device/idempotency-keys.js';
import { AS_PLAYER, isSeated, keepCredentials, credentialsOf, seatChoice } from '../device/credentials.js';
import { ownPlayer } from '../device/player.js';
import { keepReceipt } from '../device/receipts.js';
import { inheritSeats } from '../device/rematches.js';
import { command, dataIn, isSettled, type Answer } from './client.js';
import {
  CreateMatchDocument,
  JoinContestDocument,
  JoinMatchDocument,
  OfferRematchDocument,
  PlayDailyDocument,
  PlayDailyMatchDocument,
  PlayRoundDocument,
  PlayRoundMatchDocument,
  RegisterPlayersDocument,
  StartDuelDocument,
  StartPairsDocument,
  type CreateMatchInput,
  type GameFragment,
  type MatchFragment,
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
  const [{ registerPlayers }, held] = await sendOnce('contest', RegisterPlayersDocument, input);
  const { contest, seats, inviteCode } = registerPlayers;
  const hostToken = held(registerPlayers.hostToken);
  const tokens = Object.fromEntries(seats.map(({ seat, token }) => [seat, held(token)]));
  keepCredentials(contest.gameId, { tokens, hostToken, inviteCode, leagueKey: input.leagueKey ?? null });
  if (startNow) enqueue(contest.gameId, 'startTurn', '1', { token: hostToken, seat: 1 });
  return opened(contest);
}

export async function joinContest(gameId: string, inviteCode: string, name: string): Promise<GameFragment> {
  // A second person on this device is a guest.
  const isGuest = isSeated(credentialsOf(gameId).read());
  const [reply, held] = await sendOnce('join', JoinContestDocument, { gameId, inviteCode, name }, isGuest);
  const { contest, seat } = reply.joinContest;
  keepCredentials(gameId, {
    tokens: { ...credentialsOf(gameId).read().tokens, [seat.seat]: held(seat.token) },
  });
  if (contest.rules.order === 'SIMULTANEOUS') seatChoice(gameId).write(seat.seat);
  return opened(contest);
}

export async function newMatch(input: CreateMatchInput, startNow: boolean): Promise<GameFragment> {
  const [{ createMatch }, held] = await sendOnce('match', CreateMatchDocument, input);
  const { match, token, inviteCode } = createMatch;
  keepCredentials(match.gameId, { tokens: { 1: held(token) }, inviteCode });
  return startNow ? starting(match, held(token)) : opened(match);
}

export async function joinMatch(gameId: string, inviteCode: string, name: string): Promise<GameFragment> {
  const input = { gameId, inviteCode, name, entropy: entropyFor(gameId) };
  const [{ joinMatch: joined }, held] = await sendOnce('join match', JoinMatchDocument, input);
  keepCredentials(gameId, { tokens: { [joined.seat]: held(joined.token) } });
  return opened(joined.match);
}

/** One for each match, so that a command that is sent again is the same command. */
export function entropyFor(gameId: string): string {
  const { entropy = randomId() } = credentialsOf(gameId).read();
  keepCredentials(gameId, { entropy });
  return entropy;
}

/** Sends again any join of this game that a reload cut off. Its seat may have been taken, and is no use without its token. */
export function resumeJoins(gameId: string): void {
  for (const [asked, take] of [
    ['join', joinContest],
    ['join match', joinMatch],
  ] as const)
    for (const { inviteCode, name, ...join } of unansweredInputs(asked) as JoinContestInput[])
      // If it is refused, the form is still there.
      if (join.gameId === gameId) take(gameId, inviteCode, name).catch(() => undefined);
}

export async function offerRematch(gameId: string): Promise<GameFragment> {
  const { hostToken: token, leagueKey } = credentialsOf(gameId).read();
  const reply = await command(OfferRematchDocument, ...signedIn({ gameId, token, leagueKey }));
  const { contest } = dataIn(reply).offerRematch;
  inheritSeats(contest.gameId);
  return opened(contest);
}

export async function newDuel(input: StartDuelInput): Promise<GameFragment> {
  const [{ startDuel }, held] = await sendOnce('duel', StartDuelDocument, input);
  keepCredentials(startDuel.duel.gameId, { tokens: { 1: held(startDuel.token) } });
  return opened(startDuel.duel);
}

export async function newPairs(input: StartPairsInput): Promise<GameFragment> {
  const [{ startPairs }, held] = await sendOnce('pairs', StartPairsDocument, input);
  keepCredentials(startPairs.pairs.gameId, { tokens: { 1: held(startPairs.token) } });
  return opened(startPairs.pairs);
}

export async function playDaily(date: string, signal: AbortSignal): Promise<GameFragment> {
  const { key } = await namedPlayer();
  const { contest } = dataIn(await command(PlayDailyDocument, { date }, key, signal)).playDaily;
  keepCredentials(contest.gameId, { tokens: { 1: AS_PLAYER } });
  return opened(contest);
}

export async function playDailyMatch(game: string, date: string, signal: AbortSignal): Promise<GameFragment> {
  const { key } = await namedPlayer();
  return starting(
    dataIn(await command(PlayDailyMatchDocument, { game, date }, key, signal)).reply.game,
    AS_PLAYER,
  );
}

export async function playRound(
  { id: tournamentId, game }: { readonly id: string; readonly game: string | null },
  round: number,
  signal: AbortSignal,
): Promise<GameFragment> {
  const how = [{ tournamentId, round }, ownPlayer.read()?.key, signal] as const;
  if (game !== null)
    return starting(dataIn(await command(PlayRoundMatchDocument, ...how)).reply.game, AS_PLAYER);
  const { contest } = dataIn(await command(PlayRoundDocument, ...how)).playRound;
  keepCredentials(contest.gameId, { tokens: { 1: AS_PLAYER } });
  return opened(contest);
}

/** A match for one starts as its page opens. By then this device has a receipt for the server's commitment. */
function starting(match: MatchFragment, token: string): GameFragment {
  const { gameId, started, status } = match;
  keepCredentials(gameId, { tokens: { 1: token } });
  if (!started && status === 'IN_PROGRESS')
    enqueue(gameId, 'startMatch', '', { token, entropy: entropyFor(gameId) });
  return opened(match);
}

function opened(game: GameFragment): GameFragment {
  // A receipt that first comes after the end proves nothing.
  if (game.status === 'IN_PROGRESS') keepReceipt(game);
  return game;
}

/** Gives the reply, and what to keep of a token in it. A player keeps none, as it would outlast their key. */
async function sendOnce<Data, Input>(
  name: string,
  document: Document<Data, { input: Input }>,
  input: NoInfer<Input>,
  isGuest = false,
): Promise<[Data, (token: string) => string]> {
  let key = isGuest ? undefined : ownPlayer.read()?.key;
  const send = async (idempotencyKey: string): Promise<Answer<Data>> => {
    const answer = await command(document, { ...input, idempotencyKey }, key);
    if (answer.error?.code !== 'UNAUTHENTICATED' || key === undefined) return answer;
    // A key that has ended must not keep anyone from playing.
    key = undefined;
    return send(idempotencyKey);
  };
  const data = dataIn(await withIdempotencyKey([name, input], send, isSettled));
  return [data, (token) => (key === undefined ? token : AS_PLAYER)];
}
