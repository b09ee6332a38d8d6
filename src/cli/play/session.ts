import type { PlayOptions } from './options.js';
import type { PlayerIO } from './player-io.js';
import type { ServerConnection } from './server-connection.js';

/** What every terminal game is played with. */
export interface Session {
  readonly io: PlayerIO;
  readonly server: ServerConnection;
  readonly options: PlayOptions;
}
