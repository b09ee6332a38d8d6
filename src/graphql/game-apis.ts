import { contestApi } from '../contest/contest.module.js';
import { duelApi } from '../duel/duel.module.js';
import { pairsApi } from '../pairs/pairs.module.js';
import type { GameApi } from '../games/views.js';

/** Every kind of game that is served. */
export const GAME_APIS: readonly GameApi[] = [contestApi, duelApi, pairsApi];
