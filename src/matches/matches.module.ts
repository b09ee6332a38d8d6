import { Module, type DynamicModule } from '@nestjs/common';
import { DatabaseModule } from '../database/database.module.js';
import { GamesModule } from '../games/games.module.js';
import { CreateMatchHandler } from './commands/create-match.js';
import { JoinMatchHandler } from './commands/join-match.js';
import { PlayMatchHandler } from './commands/play-match.js';
import { matchDecider } from './domain/decider.js';
import { Definitions } from './domain/definitions.js';
import type { MatchGame } from './domain/state.js';
import { MatchPayloads } from './match-payloads.js';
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
    MatchPayloads,
  ],
  exports: [MatchPayloads],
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
          // Or the tables would depend on which definitions a node or a rebuild has.
          auditor: matchDecider(new Definitions()),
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
