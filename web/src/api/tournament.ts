import type { Document } from '../../../src/lib/client/document.js';
import { withIdempotencyKey } from '../device/idempotency-keys.js';
import { typedName } from '../device/name.js';
import { ownPlayer } from '../device/player.js';
import { command, dataIn, isSettled } from './client.js';
import {
  CreateTournamentDocument,
  DeleteTournamentDocument,
  JoinTournamentDocument,
} from './operations.generated.js';
import { namedPlayer } from './player.js';

// A tournament's commands. Each throws in words for the player, and the page learns of the change from its subscription.

/** Gives the tournament's id. */
export async function createTournament(name: string, turnSeconds: number): Promise<string> {
  const { key } = ownPlayer.read() ?? (await namedPlayer());
  const answer = await withIdempotencyKey(
    ['tournament', [name, turnSeconds]],
    (idempotencyKey) => command(CreateTournamentDocument, { name, turnSeconds, idempotencyKey }, key),
    isSettled,
  );
  return dataIn(answer).createTournament.tournament.id;
}

/** Gives the tournament's id. A player's own name is not changed by what they are called in it. */
export async function joinTournament(code: string, name: string): Promise<string> {
  if (!ownPlayer.read()) typedName.write(name);
  const { key } = ownPlayer.read() ?? (await namedPlayer());
  return dataIn(await command(JoinTournamentDocument, { code, name }, key)).joinTournament.tournament.id;
}

export async function organise<Data, Input>(
  document: Document<Data, { input: Input }>,
  input: NoInfer<Input>,
): Promise<Data> {
  return dataIn(await command(document, input, ownPlayer.read()?.key));
}

export async function deleteTournament(tournamentId: string): Promise<void> {
  const { error } = await command(DeleteTournamentDocument, { tournamentId }, ownPlayer.read()?.key);
  // If the reply to a first try was lost, it is gone already.
  if (error && error.code !== 'TOURNAMENT_NOT_FOUND') throw error;
}
