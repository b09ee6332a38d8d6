import { RevealCellHandler } from './commands/reveal-cell.js';
import { StartPairsHandler } from './commands/start-pairs.js';
import { pairsDecider, type PairsGame } from './domain/decider.js';
import type { GameApi } from '../games/views.js';
import { PairsResolver } from './pairs.resolver.js';
import { pairsView, eventField } from './views.js';

export const pairsApi: GameApi<PairsGame> = {
  decider: pairsDecider,
  providers: [PairsResolver, StartPairsHandler, RevealCellHandler],
  game: pairsView,
  eventField,
};
