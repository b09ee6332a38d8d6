import type { DatabaseSettings } from '../store/open-database.js';

export interface Settings extends DatabaseSettings {
  readonly port: number;
  readonly host: string;
  readonly idleSeconds: number;
  /** Logs nothing: for a server inside a client, whose output is not the server's to write in. */
  readonly quiet?: boolean;
}
