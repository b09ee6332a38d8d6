import { Logger } from '@nestjs/common';
import type { Database } from '../database/database.js';
import { Refusal } from '../refusal.js';
import { publicKeyOf, thumbprintOf, type Jwks } from './domain/public-key.js';
import type { Claim } from './domain/receipt.js';
import { newKey, SigningKey, type StoredKey } from './signing-key.js';
import { addKey, lockKeys, readKeys } from './stored-keys.js';

// A restore, or another node, may have given the site a newer key.
const RELOAD_MS = 5000;

/** Signs receipts with the site's key. No key signs until its public half is in the database, where all nodes publish it. */
export class ReceiptSigner {
  private present: SigningKey | undefined;
  private loading: Promise<SigningKey> | undefined;
  private triedAt = -Infinity;

  constructor(
    private readonly database: Database,
    private readonly fromFile: SigningKey | null,
    private readonly retiredKeys: readonly string[],
  ) {}

  /** The id of the key that signs, once there is one. */
  get kid(): string | undefined {
    return this.present?.kid;
  }

  /** Makes the site's key if it has none. A database that takes no writes only puts that off until the first receipt. */
  async prepare(): Promise<void> {
    if (this.fromFile && this.isRetired(this.fromFile))
      Logger.warn('The key in COWBELL_SIGNING_KEY_FILE is retired, so one in the database signs instead.');
    try {
      await this.load();
      const known = (await readKeys(this.database)).map(({ publicKey }) => thumbprintOf(publicKey));
      // By its place, as a private key looks just like an id.
      for (const [index, retired] of this.retiredKeys.entries())
        if (!known.includes(retired))
          Logger.warn(
            `Id ${index + 1} in COWBELL_RETIRED_KEYS is no key of this site's. Check its spelling.`,
          );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  async sign(claim: Claim): Promise<string> {
    // In the background, so that a move that has been stored gets its receipt whatever the database does next.
    if (this.present && performance.now() - this.triedAt > RELOAD_MS) this.load().catch(() => undefined);
    return (this.present ?? (await this.load())).sign(claim);
  }

  async jwks(): Promise<Jwks> {
    const published = (await readKeys(this.database)).filter((key) => !this.isRetired(key));
    return { keys: published.map(({ publicKey }) => publicKeyOf(publicKey)) };
  }

  private load(): Promise<SigningKey> {
    this.triedAt = performance.now();
    return (this.loading ??= this.findOrAdd()
      .then((key) => (this.present = key))
      .finally(() => (this.loading = undefined)));
  }

  private async findOrAdd(): Promise<SigningKey> {
    const known = this.choose(await readKeys(this.database));
    if (known) return known;
    return this.database.transaction(async (connection) => {
      for (;;) {
        const stored = await lockKeys(connection);
        const chosen = this.choose(stored);
        if (chosen) return chosen;
        await addKey(connection, this.unrecorded(stored) ?? newKey());
      }
    });
  }

  /** Null if a key has to be added first. */
  private choose(stored: readonly StoredKey[]): SigningKey | null {
    const { fromFile } = this;
    if (this.unrecorded(stored)) return null;
    if (fromFile && !this.isRetired(fromFile)) return fromFile;
    // Never an older one in place of a retired one: it may have been replaced because it had leaked too.
    const newest = stored.findLast((key) => key.privateKey !== null || this.isRetired(key));
    return newest && !this.isRetired(newest) ? SigningKey.from(newest) : null;
  }

  /** The public half of the file's key, if the database lacks it. */
  private unrecorded(stored: readonly StoredKey[]): StoredKey | null {
    const publicKey = this.fromFile?.publicKey;
    const isMissing = publicKey !== undefined && !stored.some((key) => key.publicKey === publicKey);
    return isMissing ? { publicKey, privateKey: null } : null;
  }

  private isRetired({ publicKey }: { readonly publicKey: string }): boolean {
    return this.retiredKeys.includes(thumbprintOf(publicKey));
  }
}
