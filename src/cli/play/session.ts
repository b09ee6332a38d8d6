import type { Desk } from './desk.js';
import type { Link } from './link.js';
import type { PlayOptions } from './options.js';

/** What every terminal game is played with. */
export interface Session {
  readonly desk: Desk;
  readonly link: Link;
  readonly options: PlayOptions;
}
