import { isDeepStrictEqual } from 'node:util';
import { IteratorGroup, type SubscriptionIterator } from './subscription-iterator.js';

interface Watch<Row> {
  /** Null until it has been read. */
  rows: readonly Row[] | null;
  /** Taken just before `rows` were read. */
  digest?: string;
  /** Its prefixes, by length. Subscribers who get the very same list share one execution. */
  readonly prefixes: Map<number, readonly Row[]>;
  readonly iterators: IteratorGroup;
}

/** The watched tops of lists that have no version. One is read again when its digest changes, once for all its subscribers. */
export class LiveLists<Key, Row> {
  readonly watches: Map<Key, Watch<Row>> = new Map();

  /** `onUnread` is called when a list needs its first `update`. */
  constructor(
    private readonly read: (key: Key) => Promise<readonly Row[]>,
    private readonly onUnread: () => void,
  ) {}

  /** The first rows now, and then each time that they change. */
  top(key: Key, size: number): SubscriptionIterator<readonly Row[]> {
    const watch: Watch<Row> = this.watches.get(key) ?? {
      rows: null,
      prefixes: new Map(),
      iterators: new IteratorGroup(() => this.watches.delete(key)),
    };
    this.watches.set(key, watch);
    if (!watch.rows) this.onUnread();

    let shown: readonly Row[] | undefined;
    return watch.iterators.open(() => {
      if (!watch.rows) return 'wait';
      const top = watch.prefixes.get(size) ?? watch.rows.slice(0, size);
      watch.prefixes.set(size, top);
      if (isDeepStrictEqual(top, shown)) return 'wait';
      shown = top;
      return { value: top };
    });
  }

  async update(digests: ReadonlyMap<Key, string>): Promise<void> {
    for (const [key, digest] of digests) {
      const watch = this.watches.get(key);
      if (!watch || watch.digest === digest) continue;
      watch.rows = await this.read(key);
      watch.digest = digest;
      watch.prefixes.clear();
      void watch.iterators.wake();
    }
  }
}
