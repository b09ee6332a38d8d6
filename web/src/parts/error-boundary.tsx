import { Component, type ReactNode } from 'react';

interface ErrorBoundaryState {
  readonly failed: boolean;
}

/** Without one, React answers any error in rendering with a blank page. */
export class ErrorBoundary extends Component<{ readonly children: ReactNode }, ErrorBoundaryState> {
  override state = { failed: false };

  static getDerivedStateFromError(error: unknown): ErrorBoundaryState {
    // Something else, such as an extension, took a node away. React mounts the children afresh, which cures that.
    return { failed: !(error instanceof DOMException && error.name === 'NotFoundError') };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <div className="notice" role="alert">
        <h1>Something went wrong</h1>
        <p>This page could not be shown. Your games and moves are kept.</p>
        <button className="button primary" onClick={() => location.reload()}>
          Reload
        </button>
      </div>
    );
  }
}
