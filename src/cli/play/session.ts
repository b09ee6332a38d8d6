import type { Desk } from './player-io.js';
import type { Link } from './retrying-client.js';
import type { PlayOptions } from './options.js';

/** What every terminal game is played with. */
export interface Session {
  readonly desk: Desk;
  readonly link: Link;
  readonly options: PlayOptions;
}
