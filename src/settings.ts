import type { LevelWithSilent } from 'pino';
import type { Origins } from '../graphql/origins.js';
import type { GateSettings } from '../limits/gate.js';
import type { DatabaseSettings } from '../store/open-database.js';

export interface Settings extends DatabaseSettings, GateSettings {
  readonly port: number;
  readonly host: string;
  /** The prefix under which a proxy serves the site, as in /cowbell. */
  readonly basePath?: string;
  readonly idleSeconds: number;
  readonly corsOrigins: Origins;
  readonly logLevel: LevelWithSilent;
}
