import type { PublicKey } from '../../../src/receipts/domain/public-key.js';
import type { TournamentTranscript } from '../../../src/tournaments/domain/transcript.js';
import { verifyAny } from '../../../src/verifier.js';

export interface Asked {
  readonly transcript: TournamentTranscript;
  readonly keys: readonly PublicKey[] | undefined;
}

// A tournament can have thousands of games, which would freeze the page.
addEventListener('message', ({ data: { transcript, keys } }: MessageEvent<Asked>) =>
  postMessage(verifyAny(transcript, { keys })),
);
