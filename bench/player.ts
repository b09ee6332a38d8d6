import type { Api } from '../src/cli/api.js';

const GUESSES = ['1234', '5678', '9012', '3456', '7890', '5314'];
export const COMMANDS_A_GAME: number = 2 + GUESSES.length;

const REGISTER = `mutation { registerPlayers(input: { names: ["Ada"] }) { hostToken contest { gameId } } }`;
const START = 'mutation ($input: TurnInput!) { startTurn(input: $input) { turn { status } } }';
const GUESS = 'mutation ($input: SubmitGuessInput!) { submitGuess(input: $input) { turn { status } } }';

export interface Player {
  readonly gameId: string;
  readonly token: string;
}

export async function begin(api: Api): Promise<Player> {
  const { registerPlayers } = await api.ask<{
    registerPlayers: { hostToken: string; contest: { gameId: string } };
  }>(REGISTER, {});
  const input = { gameId: registerPlayers.contest.gameId, token: registerPlayers.hostToken };
  await api.ask(START, { input });
  return input;
}

/** `around` is given each move to make, and gives the turn's status after it. */
export async function play(
  api: Api,
  player: Player,
  around: (move: () => Promise<string>) => Promise<string>,
): Promise<void> {
  for (const guess of GUESSES) {
    const status = await around(async () => {
      const input = { ...player, guess, commandId: guess };
      return (await api.ask<{ submitGuess: { turn: { status: string } } }>(GUESS, { input })).submitGuess.turn
        .status;
    });
    if (status !== 'PLAYING') return;
  }
}
