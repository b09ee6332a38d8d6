import type { AnyVariables, TypedDocumentNode } from 'urql';
import { keepKeys, keysOf, seatChoice } from '../device/keys.js';
import { keepReceipt } from '../device/receipts.js';
import { client, inWords } from './client.js';
import {
  JoinContestDocument,
  RegisterPlayersDocument,
  StartDuelDocument,
  StartPairsDocument,
  type GameFragment,
  type RegisterPlayersInput,
  type StartDuelInput,
  type StartPairsInput,
} from './operations.generated.js';
import { enqueue } from './outbox.js';

// The commands that give out tokens. Each keeps them on this device, and throws in words for the player.

/** With `startNow`, the first player's clock starts as their board opens. */
export async function newContest(input: RegisterPlayersInput, startNow: boolean): Promise<GameFragment> {
  const { contest, seats, hostToken, inviteCode } = (await send(RegisterPlayersDocument, { input }))
    .registerPlayers;
  const tokens = Object.fromEntries(seats.map(({ seat, token }) => [seat, token]));
  keepKeys(contest.gameId, { tokens, hostToken, inviteCode, leagueKey: input.leagueKey ?? null });
  if (startNow) enqueue(contest.gameId, 'startTurn', '1', { token: hostToken, seat: 1 });
  return opened(contest);
}

export async function joinContest(gameId: string, inviteCode: string, name: string): Promise<GameFragment> {
  const { contest, seat } = (await send(JoinContestDocument, { input: { gameId, inviteCode, name } }))
    .joinContest;
  keepKeys(gameId, { tokens: { ...keysOf(gameId).read().tokens, [seat.seat]: seat.token } });
  if (contest.rules.order === 'SIMULTANEOUS') seatChoice(gameId).write(seat.seat);
  return opened(contest);
}

export async function newDuel(input: StartDuelInput): Promise<GameFragment> {
  const { duel, token } = (await send(StartDuelDocument, { input })).startDuel;
  keepKeys(duel.gameId, { tokens: { 1: token } });
  return opened(duel);
}

export async function newPairs(input: StartPairsInput): Promise<GameFragment> {
  const { pairs, token } = (await send(StartPairsDocument, { input })).startPairs;
  keepKeys(pairs.gameId, { tokens: { 1: token } });
  return opened(pairs);
}

function opened(game: GameFragment): GameFragment {
  keepReceipt(game);
  return game;
}

async function send<Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  const { data, error } = await client.mutation(document, variables);
  if (!data) throw new Error(inWords(error));
  return data;
}
