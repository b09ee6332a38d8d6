import { contestDecider } from './contest/decider.js';
import type { Decider } from './decider.js';
import { duelDecider } from './duel/decider.js';
import { pairsDecider } from './pairs/decider.js';

/** Every kind of game. */
export const DECIDERS: readonly Decider[] = [contestDecider, duelDecider, pairsDecider];
