import type { PublicKey } from '../../../src/receipts/domain/public-key.js';
import { verifyTournament } from '../../../src/tournaments/domain/audit/verification.js';
import type { TournamentTranscript } from '../../../src/tournaments/domain/transcript.js';
import { verifier } from '../../../src/verifier.js';

export interface Asked {
  readonly transcript: TournamentTranscript;
  readonly keys: readonly PublicKey[] | undefined;
}

// A tournament can have thousands of games, which would freeze the page.
addEventListener('message', ({ data: { transcript, keys } }: MessageEvent<Asked>) =>
  postMessage(verifyTournament(verifier, transcript, { keys })),
);
