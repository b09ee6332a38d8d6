import { randomUUID } from 'node:crypto';
import type { Hint } from '../src/games/domain/hint.js';
import { overHttp, type Client } from './client.js';

export const GUESSES: readonly string[] = ['1234', '5678', '9012', '3456', '7890', '5314'];

const REGISTER = `mutation ($input: RegisterPlayersInput!) {
  registerPlayers(input: $input) { hostToken contest { gameId } }
}`;
const START = 'mutation ($input: TurnInput!) { startTurn(input: $input) { turn { status } } }';
const GUESS = `mutation ($input: SubmitGuessInput!) {
  submitGuess(input: $input) { turn { status } attempt { hint { correct misplaced } } }
}`;

export interface Seat {
  readonly gameId: string;
  readonly token?: string;
}

export interface Guessed {
  readonly turn: { readonly status: string };
  readonly attempt: { readonly hint: Hint | null };
}

/** Someone who plays contests alone, on Cowbell or on a baseline. */
export interface Player {
  /** Registers and starts a game. Gives the way to guess in it, which gives the turn's status. */
  begin(): Promise<(guess: string) => Promise<string>>;
  close(): void;
}

export async function begin(client: Client, terms: object = {}, isSignedIn = false): Promise<Seat> {
  const { registerPlayers } = await client.ask<{
    registerPlayers: { hostToken: string; contest: { gameId: string } };
  }>(REGISTER, { input: { names: ['Ada'], ...terms } });
  const seat = {
    gameId: registerPlayers.contest.gameId,
    token: isSignedIn ? undefined : registerPlayers.hostToken,
  };
  await client.ask(START, { input: { ...seat, commandId: randomUUID() } });
  return seat;
}

export async function guess(client: Client, seat: Seat, guess: string): Promise<Guessed> {
  const input = { ...seat, guess, commandId: randomUUID() };
  return (await client.ask<{ submitGuess: Guessed }>(GUESS, { input })).submitGuess;
}

export function playerOn(client: Client, isSignedIn = false): Player {
  return {
    async begin() {
      const seat = await begin(client, {}, isSignedIn);
      return async (number) => (await guess(client, seat, number)).turn.status;
    },
    close: () => client.close(),
  };
}

/** Plays with a key of their own, and no token. */
export async function signedInPlayerOn(url: string): Promise<Player> {
  return playerOn(await signedInClient(url), true);
}

export async function signedInClient(url: string): Promise<Client> {
  return overHttp(url, await newPlayer(url));
}

/** Gives the header that signs them in. */
export async function newPlayer(url: string): Promise<{ authorization: string }> {
  const guest = overHttp(url);
  const { created } = await guest.ask<{ created: { key: string } }>(
    'mutation { created: createPlayer(input: { name: "Ada" }) { key } }',
  );
  guest.close();
  return { authorization: `Bearer ${created.key}` };
}

/** Plays one game. `around` is given each guess to make, and may wait or time it. */
export async function play(
  player: Player,
  around: (move: () => Promise<string>) => Promise<string> = (move) => move(),
): Promise<void> {
  const move = await player.begin();
  for (const number of GUESSES) if ((await around(() => move(number))) !== 'PLAYING') return;
}
