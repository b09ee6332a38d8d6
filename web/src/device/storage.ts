import { useSyncExternalStore } from 'react';
import { Signal } from '../signal.js';

const PREFIX = 'cowbell:';

const changed = new Signal();
addEventListener('storage', changed.raise);

/** One JSON value in the browser's storage. It reads as the same object until it changes. */
export class Stored<T> {
  private text: string | null = null;
  private value: T;
  /** Where storage is blocked or full, the value lasts as long as the page. */
  unsaved = false;

  constructor(
    private readonly storage: () => Storage,
    private readonly key: string,
    private readonly blank: T,
  ) {
    this.value = blank;
  }

  readonly read = (): T => {
    try {
      const text = this.unsaved ? this.text : this.storage().getItem(this.key);
      if (text !== this.text) {
        this.text = text;
        this.value = text === null ? this.blank : (JSON.parse(text) as T);
      }
    } catch {
      // What cannot be read stays as it was.
    }
    return this.value;
  };

  /** Writing the blank value frees the space. */
  write(value: T): void {
    const text = JSON.stringify(value);
    this.text = text === JSON.stringify(this.blank) ? null : text;
    this.value = value;
    try {
      if (this.text === null) this.storage().removeItem(this.key);
      else this.storage().setItem(this.key, text);
      this.unsaved = false;
    } catch {
      this.unsaved = true;
    }
    changed.raise();
  }

  update(change: (value: T) => T): void {
    this.write(change(this.read()));
  }

  forget(): void {
    this.write(this.blank);
  }
}

class StorageArea {
  private readonly items = new Map<string, unknown>();

  private isFrozen = false;

  constructor(private readonly open: () => Storage) {}

  private readonly storage = (): Storage => {
    if (this.isFrozen) throw new Error('The page is being left.');
    return this.open();
  };

  item<T>(name: string, blank: T): Stored<T> {
    if (!this.items.has(name)) this.items.set(name, new Stored(this.storage, PREFIX + name, blank));
    return this.items.get(name) as Stored<T>;
  }

  clear(): void {
    for (const name of new Set([...this.names(), ...this.items.keys()])) this.item(name, null).forget();
  }

  /** From now on it is as if storage were blocked. */
  freeze(): void {
    this.isFrozen = true;
  }

  /** The names of the stored items. */
  names(): string[] {
    try {
      return Object.keys(this.storage()).flatMap((key) =>
        key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [],
      );
    } catch {
      return [];
    }
  }
}

/** Lasts, and is shared by this browser's tabs. */
export const device: StorageArea = new StorageArea(() => localStorage);
/** Survives a reload, and goes with its tab. */
export const tab: StorageArea = new StorageArea(() => sessionStorage);

/** Calls back after any item has changed, in this tab or another. */
export function onStorageChange(listener: () => void): void {
  changed.listen(listener);
}

export function useStored<T>(stored: Stored<T>): T {
  return useSyncExternalStore(changed.listen, stored.read);
}
