import { Component, lazy, Suspense, type ReactNode } from 'react';

// Auditing and replaying need all of the rules, which playing does not, so they are fetched at first use.

export const GameAnalysis = lazy(async () => ({ default: (await import('./index.js')).GameAnalysis }));
export const GameStudy = lazy(async () => ({ default: (await import('./index.js')).GameStudy }));
export const MyEvidence = lazy(async () => ({ default: (await import('./index.js')).MyEvidence }));
export const Seal = lazy(async () => ({ default: (await import('./index.js')).Seal }));
export const TranscriptPage = lazy(async () => ({ default: (await import('./index.js')).TranscriptPage }));

/** Fetches them ahead, so that they open at once, and also while the server is away. */
export function fetchStudy(): void {
  // A failure shows when one of them is needed.
  import('./index.js').catch(() => undefined);
}

interface BoundaryProps {
  /** Shows nothing while it loads. */
  readonly quiet?: boolean;
  readonly children: ReactNode;
}

/** Stands in for those parts until they have arrived, and offers a way on if they cannot. */
export class LazyBoundary extends Component<BoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    const { quiet, children } = this.props;
    if (!this.state.failed)
      return <Suspense fallback={!quiet && <p className="loading">Loading…</p>}>{children}</Suspense>;
    return (
      <div className="empty" role="alert">
        <p>This part of the page could not be loaded.</p>
        <button className="button" onClick={() => location.reload()}>
          Reload
        </button>
      </div>
    );
  }
}
