import { RevealCellHandler } from '../../commands/pairs/reveal-cell.js';
import { StartPairsHandler } from '../../commands/pairs/start-pairs.js';
import { pairsDecider, type PairsGame } from '../../rules/pairs/decider.js';
import type { GameApi } from '../views.js';
import { PairsResolver } from './resolver.js';
import { pairsView, eventField } from './views.js';

export const pairsApi: GameApi<PairsGame> = {
  decider: pairsDecider,
  providers: [PairsResolver, StartPairsHandler, RevealCellHandler],
  game: pairsView,
  eventField,
};
