import { Module, type DynamicModule } from '@nestjs/common';
import { DatabaseModule } from '../database/database.module.js';
import { GamesModule } from '../games/games.module.js';
import { CreateMatchHandler } from './commands/create-match.js';
import { JoinMatchHandler } from './commands/join-match.js';
import { PlayMatchHandler } from './commands/play-match.js';
import type { MatchGame } from './domain/state.js';
import type { MatchSettings } from './match-settings.js';
import { MatchesProjection, MatchRow } from './matches.projection.js';
import { MatchesResolver } from './matches.resolver.js';
import { GetMatchViewHandler } from './queries/get-match-view.js';
import { RulesCheck } from './rules-check.js';
import { ServedGames } from './served-games.js';
import { ViewSubscriptions } from './view-subscriptions.js';
import { matchView } from './views.js';

/** Matches of the games that the operator brings: one type of stream and one schema for every definition. */
@Module({
  imports: [DatabaseModule.forFeature([MatchRow])],
  providers: [
    CreateMatchHandler,
    JoinMatchHandler,
    PlayMatchHandler,
    GetMatchViewHandler,
    MatchesProjection,
    ViewSubscriptions,
    RulesCheck,
    MatchesResolver,
  ],
})
export class MatchesModule {
  static forRoot({ games }: MatchSettings): DynamicModule {
    const served = new ServedGames(games);
    return {
      module: MatchesModule,
      global: true,
      imports: [
        GamesModule.forFeature<MatchGame>({
          decider: served.decider,
          view: (game, id) => matchView(served.definitions, game, id),
          eventField: () => ({ __typename: 'MatchEvent' }),
          lobbyEvents: ['SeatTaken', 'MatchEnded'],
        }),
      ],
      providers: [{ provide: ServedGames, useValue: served }],
      exports: [ServedGames],
    };
  }
}
