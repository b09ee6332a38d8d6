import type { Decider } from '../../event-sourcing/domain/decider.js';
import type { Stream } from '../../event-sourcing/domain/stream.js';
import { readName } from '../../games/domain/name.js';
import { Refusal, refuse } from '../../refusal.js';
import { unknownKey } from './key.js';

export interface Player {
  readonly name: string;
  readonly renames: number;
  readonly keyReplacements: number;
}

// These shapes are hashed and stored for good. A key's hash is in the metadata.
export type PlayerEvent =
  | { readonly type: 'PlayerCreated'; readonly data: { readonly name: string } }
  | { readonly type: 'PlayerRenamed'; readonly data: { readonly name: string } }
  | { readonly type: 'PlayerKeyReplaced'; readonly data: Record<string, never> };

export type PlayerCommand =
  | { readonly type: 'CreatePlayer' | 'RenamePlayer'; readonly name: string }
  | { readonly type: 'ReplacePlayerKey' };

export type PlayerStream = Stream<Player, PlayerEvent>;

/** Of each kind. A node keeps every state of the stream in memory, so it must stay short. */
export const MOST_CHANGES = 1000;

export const playerDecider: Decider<Player, PlayerEvent, PlayerCommand> = {
  kind: 'PLAYER',
  opensWith: 'PlayerCreated',

  decide(player, command) {
    if (command.type === 'ReplacePlayerKey') {
      if (!player) return unknownKey();
      return player.keyReplacements < MOST_CHANGES
        ? [{ type: 'PlayerKeyReplaced', data: {} }]
        : tooOften('key');
    }
    const name = readName(command.name);
    if (name instanceof Refusal) return name;
    if (command.type === 'CreatePlayer') return [{ type: 'PlayerCreated', data: { name } }];
    if (!player) return unknownKey();
    if (name === player.name) return [];
    return player.renames < MOST_CHANGES ? [{ type: 'PlayerRenamed', data: { name } }] : tooOften('name');
  },

  evolve(player, { type, data }) {
    if (type === 'PlayerCreated') return { name: data.name, renames: 0, keyReplacements: 0 };
    if (!player) throw new Error(`A player cannot open with ${type}.`);
    switch (type) {
      case 'PlayerRenamed':
        return { ...player, name: data.name, renames: player.renames + 1 };
      case 'PlayerKeyReplaced':
        return { ...player, keyReplacements: player.keyReplacements + 1 };
    }
  },
};

function tooOften(what: string): Refusal {
  return refuse(
    'LIMIT_EXCEEDED',
    `A player's ${what} can be changed ${MOST_CHANGES.toLocaleString('en')} times, and this one's has been.`,
  );
}
