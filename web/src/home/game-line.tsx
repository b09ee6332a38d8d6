import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { GameKind, ListedFragment } from '../api/operations.generated.js';
import { dailyDateOf } from '../daily/dates.js';
import { Names } from '../parts/names.js';

const KINDS: Record<GameKind, string> = { CONTEST: 'Contest', DUEL: 'Duel', PAIRS: 'Pairs' };
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export function GameLine({ game }: { readonly game: ListedFragment }): ReactElement {
  const { gameId, kind, status, playerNames, createdAt } = game;
  const created = new Date(createdAt);
  return (
    <li>
      <Link href={`/games/${gameId}`}>
        <span className="kind">{dailyDateOf(game) ? 'Daily' : KINDS[kind]}</span>
        <span className="who">
          <Names names={playerNames} />
        </span>
        {status === 'IN_PROGRESS' && <span className="badge live">Live</span>}
        <time dateTime={created.toISOString()}>{(isToday(created) ? TIME : DAY).format(created)}</time>
      </Link>
    </li>
  );
}

function isToday(date: Date): boolean {
  return date.toDateString() === new Date().toDateString();
}
