import type { LevelWithSilent } from 'pino';
import { ApiSettings } from './api/api-settings.js';
import type { OperatorSettings } from './api/operator.js';
import type { DatabaseSettings } from './database/open-database.js';
import { GameSettings } from './games/game-settings.js';
import type { MatchSettings } from './matches/match-settings.js';
import type { SigningSettings } from './receipts/signing-settings.js';

export interface Settings
  extends DatabaseSettings, ApiSettings, GameSettings, MatchSettings, OperatorSettings, SigningSettings {
  readonly logLevel: LevelWithSilent;
  /** A server inside a command such as `replay`. It makes no signing key unless it has something to sign. */
  readonly isTemporary?: boolean;
}
