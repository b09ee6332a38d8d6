import type { DatabaseSettings } from '../store/open-database.js';

export interface Settings extends DatabaseSettings {
  readonly port: number;
  readonly host: string;
  readonly idleSeconds: number;
}
