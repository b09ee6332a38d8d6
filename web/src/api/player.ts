import type { Document } from '../../../src/lib/client/document.js';
import { randomId } from '../../../src/lib/client/random-id.js';
import { sleep } from '../../../src/lib/client/retry.js';
import { withIdempotencyKey } from '../device/idempotency-keys.js';
import { orStandIn, typedName } from '../device/name.js';
import { forgetEverything, keepPlayer, ownPlayer, type DevicePlayer } from '../device/player.js';
import { command, dataIn, isSettled, query } from './client.js';
import {
  CreatePlayerDocument,
  DeletePlayerDocument,
  ErasureDocument,
  RenamePlayerDocument,
  ReplacePlayerKeyDocument,
} from './operations.generated.js';

// The commands of this device's player. Each keeps its outcome on the device, and throws in words for the player.

/** This device's player, under the name that has been typed. One is made if there is none. */
export async function namedPlayer(): Promise<DevicePlayer> {
  const [player, typed] = [ownPlayer.read(), typedName.read().trim()];
  if (!player) return createPlayer(orStandIn(typed));
  if (typed === '' || typed === player.name) return player;
  const { name } = dataIn(await command(RenamePlayerDocument, { name: typed }, player.key)).renamePlayer
    .player;
  const latest = ownPlayer.read();
  if (latest?.id === player.id) ownPlayer.write({ ...latest, name });
  if (typedName.read().trim() === typed) typedName.write(name);
  return { ...player, name };
}

async function createPlayer(name: string): Promise<DevicePlayer> {
  const answer = await withIdempotencyKey(
    ['player', name],
    (idempotencyKey) => command(CreatePlayerDocument, { name, idempotencyKey }),
    isSettled,
  );
  const { player, key } = dataIn(answer).createPlayer;
  // Another tab may have signed in meanwhile, and its key must not be lost.
  const kept = ownPlayer.read() ?? { ...player, key };
  keepPlayer(kept);
  return kept;
}

export async function replaceKey(): Promise<void> {
  const player = ownPlayer.read();
  ownPlayer.write(player && { ...player, replacing: player.replacing ?? `key_${randomId()}` });
  if (ownPlayer.unsaved) {
    ownPlayer.write(player);
    throw new Error(
      "This browser's storage is full or blocked, so it could lose the new key. Replace it on another device.",
    );
  }
  await resumeReplacingKey();
}

/** A replacement that has been sent may have ended the old key, so it is sent until it has its answer, after a reload too. */
export async function resumeReplacingKey(): Promise<void> {
  const { key, replacing } = ownPlayer.read() ?? {};
  if (replacing === undefined) return;
  const answer = await command(ReplacePlayerKeyDocument, { idempotencyKey: replacing }, key);
  if (!isSettled(answer))
    return sleep(answer.error?.details.retryAfterMs ?? 1000, undefined).then(resumeReplacingKey);
  const player = ownPlayer.read();
  const replaced = answer.data && { key: answer.data.replacePlayerKey.key, backup: 'outdated' as const };
  if (player?.replacing === replacing) ownPlayer.write({ ...player, ...replaced, replacing: undefined });
  dataIn(answer);
}

export async function deletePlayer({ id, key }: DevicePlayer): Promise<void> {
  const { error } = await command(DeletePlayerDocument as Document<unknown, object>, undefined, key);
  // If the reply to a first try was lost, the key has gone with its player.
  if (error && !dataIn(await query(ErasureDocument, { id })).erasure) throw error;
  forgetEverything();
}
