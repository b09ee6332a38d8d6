import { sha256 } from '../../event-sourcing/domain/sha256.js';
import { commitmentTo, type Vault } from '../../games/domain/vault.js';
import type { NumberedMove, Revealed } from './events.js';
import { bytesInBackup } from './limits.js';

/** A value as canonical JSON, which the database does not reorder. This is a stored format. */
export interface SealedJson {
  readonly json: string;
  /** In a backup, where it stands twice once the end has published it. */
  readonly bytes: number;
}

export interface SealedMove extends SealedJson, NumberedMove {
  readonly salt: string;
}

/** What only the server knows of a match until its end: the seed, the dealt secret and the hidden moves. */
export class MatchSecrets {
  constructor(private readonly vault: Vault) {}

  get serverSeed(): string {
    return this.vault.remember<{ serverSeed: string }>('seed', missing).serverSeed;
  }

  get dealt(): SealedJson {
    return this.vault.remember('deal', missing);
  }

  get hiddenMoves(): SealedMove[] {
    return this.vault.notes('move');
  }

  get bytes(): number {
    return this.hiddenMoves.reduce((sum, { bytes }) => sum + bytes, this.dealt.bytes);
  }

  /** Gives the commitment to it. */
  keepSeed(serverSeed: string = this.vault.random.salt() + this.vault.random.salt()): string {
    this.vault.note('seed', { serverSeed });
    return sha256(serverSeed);
  }

  keepDealt(json: string): void {
    this.vault.note('deal', { json, bytes: 2 * bytesInBackup(json) });
  }

  /** Gives the commitment to its data. */
  keepMove(move: NumberedMove, json: string): string {
    const salt = this.vault.random.salt();
    const bytes = 2 * bytesInBackup({ notes: { move: { json, salt, bytes: 0, ...move } } });
    this.vault.note('move', { json, salt, bytes, ...move } satisfies SealedMove);
    return commitmentTo({ secret: json, salt });
  }

  reveal(): Revealed {
    const [dealt] = this.vault.notes<SealedJson>('deal');
    return {
      serverSeed: this.serverSeed,
      secret: JSON.parse(dealt?.json ?? 'null') as unknown,
      hiddenMoves: this.hiddenMoves.map(({ number, seat, move, json, salt }) => ({
        number,
        seat,
        move,
        data: JSON.parse(json) as unknown,
        salt,
      })),
    };
  }
}

function missing(): never {
  throw new Error("The match's sealed data is missing.");
}
