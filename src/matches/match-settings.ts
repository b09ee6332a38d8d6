import type { AnyDefinition } from './domain/definition.js';

export interface MatchSettings {
  /** The definitions to serve. */
  readonly games?: readonly AnyDefinition[] | undefined;
  /** Starts even if a finished match no longer plays the same. */
  readonly allowChangedRules?: boolean | undefined;
}
