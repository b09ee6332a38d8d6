import { isDeepStrictEqual } from 'node:util';
import { Logger, type OnModuleDestroy } from '@nestjs/common';
import type { Database } from '../database/database.js';
import { SetupError } from '../database/errors.js';
import { Refusal } from '../refusal.js';
import { publicKeyOf, thumbprintOf, type Jwks } from './domain/public-key.js';
import type { Claim } from './domain/receipt.js';
import { newKey, SigningKey, type StoredKey } from './signing-key.js';
import { lockKeys, readKeys, tidied, writeKeys } from './stored-keys.js';

// A restore, or another node, may have given the site a newer key or retired this one.
const RELOAD_MS = 5000;

/** Another node may have the file, so a client tries again. */
class NeedsKeyFile extends Refusal {
  constructor(why: string) {
    super(
      'UNAVAILABLE',
      `${why} Name an Ed25519 key in COWBELL_SIGNING_KEY_FILE. To make a new one: openssl genpkey -algorithm ed25519 -out signing.pem`,
    );
  }
}

/** Signs receipts with the site's key. No key signs until its public half is in the database, where all nodes publish it. */
export class ReceiptSigner implements OnModuleDestroy {
  private present: SigningKey | undefined;
  private loading: Promise<SigningKey> | undefined;
  private reloading: NodeJS.Timeout | undefined;
  private lacksKey = false;

  constructor(
    private readonly database: Database,
    private readonly fromFile: SigningKey | null,
    private readonly retiredKeys: readonly string[],
  ) {}

  /** The id of the key that signs, once there is one. */
  get kid(): string | undefined {
    return this.present?.kid;
  }

  /** Why it cannot sign until it is restarted, in words; null if it can. */
  get obstacle(): string | null {
    return this.lacksKey ? 'this node needs a new signing key file' : null;
  }

  /** Makes the site's key if it has none. A database that takes no writes only puts that off until the first receipt. */
  async prepare(): Promise<void> {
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
      if (error instanceof NeedsKeyFile) throw new SetupError(error.message);
      if (!(error instanceof Refusal)) throw error;
    }
  }

  /** From memory, so that a move that has been stored gets its receipt whatever the database does next. */
  async sign(claim: Claim): Promise<string> {
    return (this.present ?? (await this.load())).sign(claim);
  }

  async jwks(): Promise<Jwks> {
    const published = this.withRetired(await readKeys(this.database)).filter(({ retired }) => !retired);
    return { keys: published.map(({ publicKey }) => publicKeyOf(publicKey)) };
  }

  async onModuleDestroy(): Promise<void> {
    await this.loading?.catch(() => undefined);
    clearInterval(this.reloading);
  }

  private load(): Promise<SigningKey> {
    return (this.loading ??= this.findOrAdd().finally(() => (this.loading = undefined)));
  }

  private async findOrAdd(): Promise<SigningKey> {
    const stored = await readKeys(this.database);
    // What is stored may sign already, even if the changes cannot be written for now.
    this.present = this.signerAmong(stored);
    const keys = isDeepStrictEqual(this.wanted(stored), stored)
      ? stored
      : await this.database.transaction(async (connection) => {
          const wanted = this.wanted(await lockKeys(connection));
          await writeKeys(connection, wanted);
          return wanted;
        });

    this.present = this.signerAmong(keys);
    const didLackKey = this.lacksKey;
    this.lacksKey = !this.present;
    if (!this.present) {
      const refusal = new NeedsKeyFile(
        this.fromFile
          ? 'The signing key has been retired.'
          : 'This site signs with a key file, and none was given.',
      );
      // A node that is starting says so as it exits.
      if (this.reloading && !didLackKey) Logger.error(refusal.message);
      throw refusal;
    }
    this.reloading ??= setInterval(() => void this.load().catch(() => undefined), RELOAD_MS).unref();
    return this.present;
  }

  /** The keys as they should be stored under these settings. */
  private wanted(stored: readonly StoredKey[]): StoredKey[] {
    const publicKey = this.fromFile?.publicKey;
    const isNew = publicKey !== undefined && !stored.some((key) => key.publicKey === publicKey);
    const all = isNew ? [...stored, { publicKey, privateKey: null }] : stored;
    const keys = tidied(
      this.withRetired(all).map((key) => (key.publicKey === publicKey ? { ...key, inFile: true } : key)),
    );
    return keys.some(({ privateKey, inFile }) => privateKey ?? inFile) ? keys : [...keys, newKey()];
  }

  private signerAmong(stored: readonly StoredKey[]): SigningKey | undefined {
    const live = tidied(this.withRetired(stored)).filter(({ retired }) => !retired);
    const inDatabase = !this.fromFile && live.find(({ privateKey }) => privateKey);
    if (inDatabase) return SigningKey.from(inDatabase);
    // When nodes are given a file one by one, the rest go on with the key that they have.
    const held = this.fromFile ?? this.present;
    return live.some(({ publicKey }) => publicKey === held?.publicKey) ? held : undefined;
  }

  private withRetired(keys: readonly StoredKey[]): StoredKey[] {
    return keys.map((key) =>
      this.retiredKeys.includes(thumbprintOf(key.publicKey)) ? { ...key, retired: true } : key,
    );
  }
}
