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

let isMadeToJoin = false;

/** Gives the tournament's id. */
export async function createTournament(
  name: string,
  turnSeconds: number,
  game: string | null,
): Promise<string> {
  const { key } = ownPlayer.read() ?? (await namedPlayer());
  const answer = await withIdempotencyKey(
    ['tournament', [name, turnSeconds, game]],
    (idempotencyKey) => command(CreateTournamentDocument, { name, turnSeconds, game, idempotencyKey }, key),
    isSettled,
  );
  return dataIn(answer).createTournament.tournament.id;
}

/** Gives the tournament's id, and what this device is called in it, which is another name if it was in already. */
export async function joinTournament(code: string, name: string): Promise<{ id: string; name: string }> {
  // A player who is made for this takes the name that gets in. Any other keeps their own.
  isMadeToJoin ||= !ownPlayer.read();
  if (isMadeToJoin) typedName.write(name);
  const { key } = (isMadeToJoin ? null : ownPlayer.read()) ?? (await namedPlayer());
  const { entrant, tournament } = dataIn(
    await command(JoinTournamentDocument, { code, name }, key),
  ).joinTournament;
  isMadeToJoin = false;
  return {
    id: tournament.id,
    name: tournament.standings.find((row) => row.entrant === entrant)?.name ?? name,
  };
}

export async function organise<Data, Input>(
  document: Document<Data, { input: Input }>,
  input: NoInfer<Input>,
  signal?: AbortSignal,
): Promise<Data> {
  return dataIn(await command(document, input, ownPlayer.read()?.key, signal));
}

export async function deleteTournament(tournamentId: string): Promise<void> {
  const { error } = await command(DeleteTournamentDocument, { tournamentId }, ownPlayer.read()?.key);
  // If the reply to a first try was lost, it is gone already.
  if (error && error.code !== 'TOURNAMENT_NOT_FOUND') throw error;
}
