import { randomId } from '../../../src/lib/client/random-id.js';
import { device, type Stored } from '../device/storage.js';
import { openTabs, TAB_ID } from '../device/tabs.js';
import type { Move, MoveInput, MoveName } from './move.js';

export type UnsentMove = Move & {
  /** The tab that shows and sends it. */
  readonly tabId: string;
  readonly madeAt: number;
};

/** The moves that await an answer, of every game and tab, oldest first. They outlast the tab that made them. */
export const outbox: Stored<readonly UnsentMove[]> = device.item<readonly UnsentMove[]>('outbox', []);

/** This tab's moves, in one game or in all. */
export function ownMoves(moves: readonly UnsentMove[], gameId?: string): UnsentMove[] {
  return moves.filter(({ tabId, input }) => tabId === TAB_ID && (gameId ?? input.gameId) === input.gameId);
}

/** Stores a move, with its id, before it is sent. So after a reload it is the same command that goes again. */
export function enqueue<N extends MoveName>(
  gameId: string,
  name: N,
  slot: string,
  input: MoveInput<N> & { readonly seenVersion?: number },
): void {
  // A second tap on the same thing.
  if (ownMoves(outbox.read(), gameId).some((move) => move.name === name && move.slot === slot)) return;
  add([{ name, slot, input: { ...input, gameId, commandId: randomId() } } as Move]);
}

export function dequeue(moves: readonly Move[]): void {
  const ids = moves.map(({ input }) => input.commandId);
  outbox.update((all) => all.filter(({ input }) => !ids.includes(input.commandId)));
}

/** Takes over the moves of tabs that have closed. If one was only asleep, both send the same command, which is safe. */
export async function adoptOrphanedMoves(): Promise<void> {
  const others = outbox.read().flatMap(({ tabId }) => (tabId === TAB_ID ? [] : [tabId]));
  if (others.length === 0) return;
  const open = await openTabs();
  const closed = others.filter((tabId) => !open.has(tabId));
  outbox.update((all) =>
    all.map((move) => (closed.includes(move.tabId) ? { ...move, tabId: TAB_ID } : move)),
  );
}

function add(moves: readonly Move[]): void {
  outbox.update((all) => [...all, ...moves.map((move) => ({ ...move, tabId: TAB_ID, madeAt: Date.now() }))]);
}
