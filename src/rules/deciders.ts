import { contestDecider } from './contest/decider.js';
import type { Decider } from './decider.js';

/** Every kind of game. */
export const DECIDERS: readonly Decider[] = [contestDecider];
