import type { Document } from '../../../src/lib/client/document.js';
import { keepReceipt } from '../device/receipts.js';
import { onStorageChange } from '../device/storage.js';
import { Signal } from '../signal.js';
import { command, query, server } from './client.js';
import { isStillDue, MOVES, takesSeenVersion, type Move } from './move.js';
import { GameDocument, type GameFragment } from './operations.generated.js';
import {
  adoptOrphanedMoves,
  dequeue,
  importSessionMoves,
  outbox,
  ownMoves,
  type UnsentMove,
} from './outbox.js';
import { signedIn } from './signed-in.js';

const MOVED_ON = 'The game had moved on.';
// A game that has moved on is past this version, so the server accepts it only in the retry of a stored move.
const STALE_VERSION = 1;
const DAY_MS = 86_400_000;

/** Moves that were not made, and why. */
export interface Dropped {
  readonly gameId: string;
  readonly moves: readonly Move[];
  readonly reason: string;
}

// All by the game's id.
const sending = new Set<string>();
const pages = new Map<string, (game: GameFragment) => void>();
const dropped = new Map<string, Dropped>();
let unseen: readonly Dropped[] = [];

export const droppedChanged: Signal = new Signal();

/** Sends each game's moves one at a time, each until the server has answered it, whichever page is open. */
export function startSendingMoves(): void {
  importSessionMoves();
  onStorageChange(sendNextMoves);
  sendNextMoves();
  const adopt = (): void => void adoptOrphanedMoves();
  adopt();
  addEventListener('online', adopt);
  server.onConnect(adopt);
  document.addEventListener('visibilitychange', adopt);
}

/** Gives the replies to a game's moves to its page, until the function that it returns is called. */
export function receiveReplies(gameId: string, accept: (game: GameFragment) => void): () => void {
  pages.set(gameId, accept);
  unseen = unseen.filter((each) => each.gameId !== gameId);
  sendNextMoves();
  return () => pages.delete(gameId);
}

export function droppedIn(gameId: string): Dropped | null {
  return dropped.get(gameId) ?? null;
}

/** What was dropped in games whose pages have not been open since. */
export function droppedUnseen(): readonly Dropped[] {
  return unseen;
}

export function dismissDropped(gameId: string): void {
  dropped.delete(gameId);
  droppedChanged.raise();
}

function sendNextMoves(): void {
  const moves = ownMoves(outbox.read());
  for (const gameId of new Set(moves.map(({ input }) => input.gameId))) {
    const [next] = ownMoves(moves, gameId);
    if (next && !sending.has(gameId) && (pages.has(gameId) || !needsItsPage(next))) void settle(next);
  }
}

/** A clock must not start unseen. And a move that the server keeps failing must not trouble every page for good. */
function needsItsPage({ name, madeAt }: UnsentMove): boolean {
  return name === 'startTurn' || Date.now() - madeAt > DAY_MS;
}

async function settle(move: Move): Promise<void> {
  const { gameId } = move.input;
  sending.add(gameId);
  const outcome = await send(move);
  // Later moves were made in the belief that this one would stand.
  const settled = 'game' in outcome ? [move] : ownMoves(outbox.read(), gameId);
  if ('game' in outcome) (pages.get(gameId) ?? keepReceipt)(outcome.game);
  else if (settled.length > 0) noteDropped({ gameId, moves: settled, reason: outcome.reason });
  sending.delete(gameId);
  dequeue(settled);
  droppedChanged.raise();
}

function noteDropped(note: Dropped): void {
  dropped.set(note.gameId, note);
  if (!pages.has(note.gameId)) unseen = [...unseen, note];
}

async function send(move: Move): Promise<{ game: GameFragment } | { reason: string }> {
  const input = await checkedInput(move);
  if (!input) return { reason: MOVED_ON };
  const document = MOVES[move.name] as Document<{ reply: { game: GameFragment } }, { input: Move['input'] }>;
  const { data, error } = await command(document, ...signedIn(input));
  if (!error) return data.reply;
  return { reason: error.code === 'STALE_MOVE' || error.code === 'GAME_OVER' ? MOVED_ON : error.message };
}

/**
 * A move has no `seenVersion` if it was made behind another, or by release 0.1.0, or if its command takes none. Then
 * its slot is held against the game as it is now. Null if it must not be sent.
 */
async function checkedInput(move: Move): Promise<Move['input'] | null> {
  const { name, input } = move;
  if (input.seenVersion !== undefined || name === 'startTurn') return input;
  const game = (await query(GameDocument, { gameId: input.gameId })).data?.game;
  if (!game) return input;
  const isDue = isStillDue(move, game);
  if (takesSeenVersion(name)) return { ...input, seenVersion: isDue ? game.version : STALE_VERSION };
  return isDue ? input : null;
}
