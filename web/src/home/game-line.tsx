import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { counted } from '../../../src/games/domain/words.js';
import type { GameKind, ListedFragment } from '../api/operations.generated.js';
import { dailyDateOf } from '../daily/dates.js';
import { Names } from '../parts/names.js';

const KINDS: Record<GameKind, string> = { CONTEST: 'Contest', DUEL: 'Duel', PAIRS: 'Pairs', MATCH: 'Match' };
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
          {status === 'FINISHED' && <small>{resultOf(game)}</small>}
        </span>
        {status === 'IN_PROGRESS' && <span className="badge live">Live</span>}
        <time dateTime={created.toISOString()}>{(isToday(created) ? TIME : DAY).format(created)}</time>
      </Link>
    </li>
  );
}

function resultOf(game: ListedFragment): ReactNode {
  if (game.__typename === 'Duel')
    return game.winner === 'PLAYER' ? 'Beat the computer' : 'Lost to the computer';
  if (game.__typename === 'Pairs') return game.outcome === 'WON' ? 'Found a pair' : 'Found no pair';
  if (game.__typename === 'Match') return `${game.game}: ${game.points?.join(', ') ?? ''} points`;
  const winners = game.ranking.filter(({ rank, status }) => rank === 1 && status === 'SOLVED');
  if (!winners[0]) return 'Not solved';
  const attempts = counted(winners[0].attemptCount, 'attempt');
  if (game.ranking.length === 1) return `Solved in ${attempts}`;
  return (
    <>
      <Names names={winners.map(({ playerName }) => playerName)} /> won in {attempts}
    </>
  );
}

function isToday(date: Date): boolean {
  return date.toDateString() === new Date().toDateString();
}
