import type { ReactElement, ReactNode } from 'react';
import { Trouble } from './trouble.js';

/** Where a game stands, in words. */
export interface News {
  readonly headline?: ReactNode;
  readonly text: ReactNode;
}

interface DockProps extends News {
  readonly refusal: string | null;
  /** Whether it stays in view while the board scrolls. */
  readonly pinned?: boolean;
  readonly children?: ReactNode;
}

/** The news and the controls under a board. It stays mounted for a whole game, so that each change is read out. */
export function Dock({ headline, text, refusal, pinned = false, children }: DockProps): ReactElement {
  return (
    <div className={pinned ? 'dock pinned' : 'dock'}>
      <div className="news">
        <p role="status" className={refusal && !headline ? 'unseen' : ''}>
          {headline && <strong>{headline} </strong>}
          <span>{text}</span>
        </p>
        <Trouble message={refusal} />
      </div>
      {children}
    </div>
  );
}
