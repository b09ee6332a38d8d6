import { rematchIdOf } from '../../../src/games/domain/game.js';
import { credentialsOf, isSeated } from './credentials.js';
import { visits, type Visit } from './receipts.js';

/** How many rematches in a row a device may have missed. */
const MOST_MISSED = 10;

/** The contests with others in which this device has a seat, the latest first. */
export function sharedContests(all: readonly Visit[]): Visit[] {
  return all.filter(
    ({ gameId, playerNames }) => playerNames.length > 1 && isSeated(credentialsOf(gameId).read()),
  );
}

/** A contest's tokens hold in its rematch, whose id follows from its own. So the way to the rematch does not matter. */
export function inheritSeats(gameId: string): void {
  const own = credentialsOf(gameId);
  const earlier = contestBefore(gameId);
  if (earlier && !isSeated(own.read())) own.write(credentialsOf(earlier.gameId).read());
}

export function isRematch(gameId: string): boolean {
  return contestBefore(gameId) !== undefined;
}

function contestBefore(gameId: string): Visit | undefined {
  return sharedContests(visits.read()).find((visit) => leadsTo(visit.gameId, gameId));
}

function leadsTo(earlierId: string, gameId: string, steps = MOST_MISSED): boolean {
  const next = rematchIdOf(earlierId);
  return next === gameId || (steps > 0 && leadsTo(next, gameId, steps - 1));
}
