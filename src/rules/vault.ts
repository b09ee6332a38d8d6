import { sha256 } from './sha256.js';

/** Picks a whole number from 0 to `count - 1`, uniformly. */
export type Draw = (count: number) => number;

/** The random source, which the rules are given. */
export interface Chance {
  readonly draw: Draw;
  readonly salt: () => string;
}

/** What is published to show that a secret matches its commitment. */
export interface Opening {
  readonly secret: string;
  readonly salt: string;
}

/** The vault's part of an event's sealed data. This is a stored format. */
export interface SealedSecrets {
  seedHash?: string;
  openings?: Record<number, Opening>;
}

export function commitmentTo({ secret, salt }: Opening): string {
  return sha256(`${salt}:${secret}`);
}

export function pick<T>(choices: readonly T[], draw: Draw): T {
  const choice = choices[draw(choices.length)];
  if (choice === undefined) throw new Error('There is nothing to pick from.');
  return choice;
}

/** One game's secrets, for the length of one command. */
export class Vault {
  /** What this command put in, to be sealed with its events. */
  readonly added: SealedSecrets = {};
  private readonly contents: readonly SealedSecrets[];

  constructor(
    private readonly kind: string,
    sealed: readonly SealedSecrets[],
    private readonly chance: Chance,
  ) {
    this.contents = [...sealed, this.added];
  }

  useSeed(seed: string): void {
    this.added.seedHash = sha256(seed.trim().normalize('NFC'));
  }

  /** Where a seat's secret comes from. Seeded draws are a promise: they are the same in every release. */
  drawFor(seat: number): Draw {
    const seedHash = this.contents.find((part) => part.seedHash)?.seedHash;
    if (!seedHash) return this.chance.draw;
    let drawn = 0;
    return (count) =>
      Number(BigInt(`0x${sha256(`${seedHash}:${this.kind}:${seat}:${drawn++}`)}`) % BigInt(count));
  }

  /** Locks a secret away under a fresh salt, and returns the commitment to it. */
  keep(seat: number, secret: string): string {
    const opening = { secret, salt: this.chance.salt() };
    this.added.openings = { ...this.added.openings, [seat]: opening };
    return commitmentTo(opening);
  }

  open(seat: number): Opening {
    const opening = this.contents.find((part) => part.openings?.[seat])?.openings?.[seat];
    if (!opening) throw new Error(`No secret is sealed for seat ${seat}.`);
    return opening;
  }
}
