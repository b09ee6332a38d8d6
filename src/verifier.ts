import { contestDecider } from './contest/domain/decider.js';
import type { Decider } from './games/domain/game-decider.js';
import { duelDecider } from './duel/domain/decider.js';
import { pairsDecider } from './pairs/domain/decider.js';

/** Every kind of game. */
export const DECIDERS: readonly Decider[] = [contestDecider, duelDecider, pairsDecider];
