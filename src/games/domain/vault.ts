import type { Sealed } from '../../event-sourcing/domain/log.js';
import { sha256 } from '../../event-sourcing/domain/sha256.js';
import type { SealedData } from '../../event-sourcing/domain/unit-of-work.js';

/** Picks a whole number from 0 to `count - 1`, uniformly. */
export type Draw = (count: number) => number;

export interface RandomSource {
  readonly draw: Draw;
  readonly salt: () => string;
}

/** What is published to show that a secret matches its commitment. */
export interface Opening {
  readonly secret: string;
  readonly salt: string;
}

/** The vault's part of an event's sealed data. This is a stored format. */
export interface SealedSecrets extends Sealed {
  seedHash?: string;
  openings?: Record<number, Opening>;
  notes?: Record<string, object>;
}

export function commitmentTo({ secret, salt }: Opening): string {
  return sha256(`${salt}:${secret}`);
}

/** Draws that depend on the key alone. They must be the same in every release. */
export function seededDraw(key: string): Draw {
  let drawn = 0;
  return (count) => Number(BigInt(`0x${sha256(`${key}:${drawn++}`)}`) % BigInt(count));
}

export function pick<T>(choices: readonly T[], draw: Draw): T {
  const choice = choices[draw(choices.length)];
  if (choice === undefined) throw new Error('There is nothing to pick from.');
  return choice;
}

/** The items in an order that is as likely as any other. */
export function shuffle<T>(items: readonly T[], draw: Draw): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(draw(left.length), 1));
}

/** One game's secrets, for the length of one command. */
export class Vault {
  private readonly contents: readonly SealedSecrets[];
  private readonly added: SealedSecrets;

  constructor(
    private readonly kind: string,
    { stored, added }: SealedData,
    readonly random: RandomSource,
  ) {
    this.added = added;
    this.contents = [...stored, added];
  }

  /** Makes the secrets that are dealt from now on depend on the seed alone. */
  useSeed(seed: string): void {
    this.added.seedHash = sha256(seed.trim().normalize('NFC'));
  }

  /** Where a seat's secret comes from. */
  drawFor(seat: number): Draw {
    const seedHash = this.contents.find((part) => part.seedHash)?.seedHash;
    return seedHash ? seededDraw(`${seedHash}:${this.kind}:${seat}`) : this.random.draw;
  }

  /** Seals a secret with a fresh salt, and returns the commitment to it. */
  keep(seat: number, secret: string): string {
    const opening = { secret, salt: this.random.salt() };
    this.added.openings = { ...this.added.openings, [seat]: opening };
    return commitmentTo(opening);
  }

  open(seat: number): Opening {
    const opening = this.contents.find((part) => part.openings?.[seat])?.openings?.[seat];
    if (!opening) throw new Error(`No secret is sealed for seat ${seat}.`);
    return opening;
  }

  /** Something that is made the first time it is needed, and is then sealed. */
  remember<Note extends object>(name: string, make: () => Note): Note {
    const kept = this.contents.find((part) => part.notes?.[name])?.notes?.[name];
    if (kept) return kept as Note;
    return this.note(name, make());
  }

  /** Seals something with this command. */
  note<Note extends object>(name: string, note: Note): Note {
    this.added.notes = { ...this.added.notes, [name]: note };
    return note;
  }

  /** What each command has sealed under a name, in order. */
  notes<Note extends object>(name: string): Note[] {
    return this.contents.map((part) => part.notes?.[name]).filter((note): note is Note => note !== undefined);
  }
}
