import { contestDecider } from '../rules/contest/decider.js';
import type { Decider } from '../rules/decider.js';
import type { Game } from '../rules/game.js';
import type * as Schema from '../schema.generated.js';
import { contestViews } from './contest/views.js';
import { snapshotId, type GameViews } from './views.js';

const VIEWS = new Map<Decider, GameViews>([[contestDecider, contestViews]]);

export function gameView(game: Game, id: string = game.gameId): Schema.Game {
  return viewsOf(game).game(game, id);
}

/** The game's latest event. Its snapshot is built only if it is asked for. */
export function eventView(game: Game): object {
  const { event } = game;
  return {
    __typename: event.type,
    id: `${event.gameId}:event:${event.version}`,
    ...event,
    ...viewsOf(game).eventField(game, snapshotId(game)),
    game: () => gameView(game, snapshotId(game)),
  };
}

function viewsOf({ decider }: Game): GameViews {
  const views = VIEWS.get(decider);
  if (!views) throw new Error(`The schema has no type for a ${decider.kind}.`);
  return views;
}
