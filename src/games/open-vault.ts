import { randomInt } from 'node:crypto';
import type { SealedData } from '../event-sourcing/domain/unit-of-work.js';
import type { GameDecider } from './domain/game-decider.js';
import { Vault, type RandomSource } from './domain/vault.js';
import { newSalt } from './tokens.js';

const SYSTEM_RANDOM: RandomSource = {
  draw: (count) => randomInt(count),
  salt: newSalt,
};

/** A game's vault over its sealed data, drawing from the operating system's random source. */
export function openVault({ kind }: GameDecider, sealed: SealedData): Vault {
  return new Vault(kind, sealed, SYSTEM_RANDOM);
}
