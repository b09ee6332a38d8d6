import { useRef, type ReactElement, type ReactNode } from 'react';
import type { Moves } from '../api/use-moves.js';
import { DroppedNews, SendingNews } from './move-news.js';
import { ErrorMessage } from './error-message.js';
import { useNewestRowInView } from './use-newest-row-in-view.js';

/** Where a game stands, in words. */
export interface News {
  readonly headline?: ReactNode;
  readonly text: ReactNode;
  /** Help stays in view while a move is on its way. Other text makes room, so that the board does not jump. */
  readonly isHelp?: boolean;
}

interface DockProps extends News {
  readonly moves: Moves;
  /** Why what was typed cannot be sent. */
  readonly complaint?: ReactNode;
  /** Whether it stays in view while the board scrolls. */
  readonly pinned?: boolean;
  /** Changes with each step of the player's own, which scrolls the newest row into view. */
  readonly step?: string;
  readonly children?: ReactNode;
}

/** The news and the controls under a board. It stays mounted for a whole game, so that each change is read out. */
export function Dock({
  headline,
  text,
  isHelp = false,
  moves,
  complaint,
  pinned = false,
  step,
  children,
}: DockProps): ReactElement {
  const dock = useRef<HTMLDivElement>(null);
  useNewestRowInView(dock, step);
  const waiting = moves.waiting;
  return (
    <div ref={dock} className={pinned ? 'dock pinned' : 'dock'}>
      <div className="news">
        <p role="status" className={headline || isHelp || waiting.length === 0 ? '' : 'unseen'}>
          {headline && <strong>{headline} </strong>}
          <span>{text}</span>
        </p>
        <p role="status" className="sending">
          {waiting.length > 0 && <SendingNews moves={waiting} />}
        </p>
        <ErrorMessage message={complaint ?? (moves.dropped && <DroppedNews {...moves.dropped} />)} />
      </div>
      {children}
    </div>
  );
}
