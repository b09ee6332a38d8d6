import type { Game } from '../event-sourcing/domain/stream.js';
import type * as Schema from '../schema.generated.js';
import { GAME_APIS } from '../graphql/game-apis.js';
import { snapshotId, type GameApi } from './views.js';

export function gameView(game: Game, id: string = game.gameId): Schema.Game {
  return apiOf(game).game(game, id);
}

/** The game's latest event. Its snapshot is built only if it is asked for. */
export function eventView(game: Game): object {
  const { event } = game;
  return {
    __typename: event.type,
    id: `${event.gameId}:event:${event.version}`,
    ...event,
    ...apiOf(game).eventField(game, snapshotId(game)),
    game: () => gameView(game, snapshotId(game)),
  };
}

function apiOf({ decider }: Game): GameApi {
  const api = GAME_APIS.find((each) => each.decider === decider);
  if (!api) throw new Error(`The schema has no type for a ${decider.kind}.`);
  return api;
}
