import { sha256 } from '../../event-sourcing/domain/sha256.js';
import { pick, seededDraw, shuffle, type Draw } from '../../games/domain/vault.js';
import type { Random } from './definition.js';

/** All of a match's draws come from this, which neither the server nor a player can choose alone. */
export function drawKey(serverSeed: string, entropies: readonly string[]): string {
  return sha256([serverSeed, ...entropies].join(':'));
}

/** `step` is 0 for the deal, a move's number, or `hidden:` and a label. */
export function randomFor(key: () => string, step: number | string, onDraw?: () => void): Random {
  let seeded: Draw | undefined;
  const draw: Draw = (count) => {
    if (!Number.isSafeInteger(count) || count < 1)
      throw new Error(`A draw needs a whole number of choices, from 1, but got ${count}.`);
    onDraw?.();
    return (seeded ??= seededDraw(`${key()}:${step}`))(count);
  };
  return { int: draw, pick: (items) => pick(items, draw), shuffle: (items) => shuffle(items, draw) };
}
