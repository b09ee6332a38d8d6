import type { PlayOptions } from './options.js';
import type { PlayerIO } from './player-io.js';
import type { RetryingClient } from './retrying-client.js';

/** What every terminal game is played with. */
export interface Session {
  readonly io: PlayerIO;
  readonly client: RetryingClient;
  readonly options: PlayOptions;
}
