import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { Game } from '../games/domain/game.js';
import type { MatchGame } from './domain/state.js';
import { GetMatchView } from './queries/get-match-view.js';
import { ServedGames } from './served-games.js';
import { matchView, type MatchView } from './views.js';

export interface MatchPayload {
  readonly match: MatchView;
  readonly view: () => unknown;
}

/** The reply for a match that another feature has arranged. */
@Injectable()
export class MatchPayloads {
  constructor(
    private readonly queries: QueryBus,
    private readonly served: ServedGames,
  ) {}

  forPlayer(game: Game, playerId: string): MatchPayload {
    return {
      match: matchView(this.served.definitions, game as MatchGame),
      view: () => this.queries.execute(new GetMatchView({ gameId: game.streamId }, playerId)),
    };
  }
}
