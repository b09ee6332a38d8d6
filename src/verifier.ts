import { contestDecider } from './contest/domain/decider.js';
import { duelDecider } from './duel/domain/decider.js';
import { Verifier } from './games/domain/audit/verifier.js';
import { pairsDecider } from './pairs/domain/decider.js';

/** Audits transcripts without a server, so it names the games itself. `cowbell verify` and the web client use it. */
export const verifier: Verifier = new Verifier([contestDecider, duelDecider, pairsDecider]);
