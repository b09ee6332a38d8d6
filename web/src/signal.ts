/** Tells React that something kept outside it has changed. */
export class Signal {
  private readonly listeners = new Set<() => void>();

  readonly listen = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly raise = (): void => {
    for (const listener of this.listeners) listener();
  };
}
