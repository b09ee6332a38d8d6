import type { Document } from '../../../src/lib/client/document.js';
import type { RefusalDetails } from '../../../src/lib/client/errors.js';
import { keepReceipt } from '../device/receipts.js';
import { onStorageChange, tab, type Stored } from '../device/storage.js';
import { command, isSettled, query, server } from './client.js';
import { isStillDue, MOVES, takesSeenVersion, type Move } from './move.js';
import { GameDocument, type GameFragment } from './operations.generated.js';
import { adoptOrphanedMoves, dequeue, outbox, ownMoves, type UnsentMove } from './outbox.js';
import { signedIn } from './signed-in.js';

const MOVED_ON = 'The game had moved on.';
const REASONS: Partial<Record<string, string>> = {
  STALE_MOVE: MOVED_ON,
  GAME_OVER: MOVED_ON,
  UNAUTHENTICATED: 'Your key no longer works.',
};
// A game that has moved on is past this version, so the server accepts it only in the retry of a stored move.
const STALE_VERSION = 1;
const DAY_MS = 86_400_000;

/** Moves that were not made, and why. */
export interface Dropped {
  readonly gameId: string;
  readonly moves: readonly Move[];
  readonly reason: string;
  readonly issues?: RefusalDetails['issues'];
  /** Whether its game's page has been open since. */
  readonly isSeen: boolean;
}

// All by the game's id.
const sending = new Set<string>();
const pages = new Map<string, (game: GameFragment | null) => void>();

/** What was last dropped in each game, until the next move there. */
export const dropped: Stored<readonly Dropped[]> = tab.item<readonly Dropped[]>('dropped', []);

/** Sends each game's moves one at a time, each until the server has answered it, whichever page is open. */
export function startSendingMoves(): void {
  onStorageChange(sendNextMoves);
  sendNextMoves();
  const adopt = (): void => void adoptOrphanedMoves();
  adopt();
  addEventListener('online', adopt);
  server.onConnect(adopt);
  document.addEventListener('visibilitychange', adopt);
}

/** Gives the replies to a game's moves to its page, until the function that it returns is called. */
export function receiveReplies(gameId: string, accept: (game: GameFragment | null) => void): () => void {
  pages.set(gameId, accept);
  dropped.update((all) => all.map((each) => (each.gameId === gameId ? { ...each, isSeen: true } : each)));
  sendNextMoves();
  return () => pages.delete(gameId);
}

export function dismissDropped(gameId: string): void {
  dropped.update((all) => all.filter((each) => each.gameId !== gameId));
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
  return name === 'startTurn' || name === 'startMatch' || Date.now() - madeAt > DAY_MS;
}

async function settle(move: Move): Promise<void> {
  const { gameId } = move.input;
  sending.add(gameId);
  const outcome = await send(move);
  if ('game' in outcome) (pages.get(gameId) ?? keepReceipt)(outcome.game);
  else if (outcome.mayBeBehind) await readAgain(gameId);
  // Later moves were made in the belief that this one would stand.
  const settled = 'game' in outcome ? [move] : ownMoves(outbox.read(), gameId);
  if ('reason' in outcome && settled.length > 0) {
    const note = {
      gameId,
      moves: settled,
      reason: outcome.reason,
      issues: outcome.issues,
      isSeen: pages.has(gameId),
    };
    dropped.update((all) => [...all.filter((each) => each.gameId !== gameId), note]);
  }
  sending.delete(gameId);
  dequeue(settled);
}

/** A page whose socket is blocked learns only from a refusal that its board is out of date. */
async function readAgain(gameId: string): Promise<void> {
  const { data } = pages.has(gameId) ? await query(GameDocument, { gameId }) : {};
  if (data) pages.get(gameId)?.(data.game);
}

async function send(
  move: Move,
): Promise<{ game: GameFragment } | (Pick<Dropped, 'reason' | 'issues'> & { mayBeBehind: boolean })> {
  const input = await checkedInput(move);
  if (!input) return { reason: MOVED_ON, mayBeBehind: true };
  const document = MOVES[move.name] as Document<{ reply: { game: GameFragment } }, { input: Move['input'] }>;
  const { data, error } = await command(document, ...signedIn(input));
  if (!error) return data.reply;
  return {
    reason: REASONS[error.code] ?? error.message,
    issues: error.details.issues,
    mayBeBehind: isSettled({ error }),
  };
}

/**
 * A move has no `seenVersion` if it was made behind another, or if its command takes none. Then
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
