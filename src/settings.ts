import type { LevelWithSilent } from 'pino';
import type { Origins } from './api/http/origins.js';
import type { GateSettings } from './api/limits/admission-control.js';
import type { DatabaseSettings } from './database/open-database.js';

export interface Settings extends DatabaseSettings, GateSettings {
  readonly port: number;
  readonly host: string;
  /** The prefix under which a proxy serves the site, as in /cowbell. */
  readonly basePath?: string;
  readonly idleSeconds: number;
  readonly corsOrigins: Origins;
  readonly logLevel: LevelWithSilent;
}
