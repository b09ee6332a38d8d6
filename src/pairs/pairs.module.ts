import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { RevealCellHandler } from './commands/reveal-cell.js';
import { StartPairsHandler } from './commands/start-pairs.js';
import { pairsDecider } from './domain/decider.js';
import { PairsResolver } from './pairs.resolver.js';
import { PairsStatisticsResolver } from './statistics.resolver.js';
import { eventField, pairsView } from './views.js';

/** Finding two equal numbers on a hidden board. */
@Module({
  imports: [
    GamesModule.forFeature({
      decider: pairsDecider,
      view: pairsView,
      eventField,
      lobbyEvents: ['PairsEnded'],
    }),
  ],
  providers: [StartPairsHandler, RevealCellHandler, PairsResolver, PairsStatisticsResolver],
})
export class PairsModule {}
