import type { LevelWithSilent } from 'pino';
import { ApiSettings } from './api/api-settings.js';
import type { OperatorSettings } from './api/operator.js';
import type { DatabaseSettings } from './database/open-database.js';
import { GameSettings } from './games/game-settings.js';

export interface Settings extends DatabaseSettings, ApiSettings, GameSettings, OperatorSettings {
  readonly logLevel: LevelWithSilent;
}
