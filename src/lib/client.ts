// The package's `cowbell/client`. It runs in Node and in browsers.
import type { ClientOptions } from './client/connection.js';
import { CowbellClient } from './client/cowbell-client.js';

export type { PlayerData } from '../exports/domain/player-data.js';
export type { Game } from './client/any-game.js';
export type { CallOptions, ClientOptions, RequestOptions } from './client/connection.js';
export type { Command, CowbellClient } from './client/cowbell-client.js';
export type { Document } from './client/document.js';
export {
  NotCowbellError,
  RefusalError,
  UnreachableError,
  type RefusalCode,
  type RefusalDetails,
} from './client/errors.js';
export { UnfairDrawError } from './client/fair-draws.js';
export { localDate } from './client/local-date.js';
export type {
  AttemptFragment as Attempt,
  ContestFragment as Contest,
  DailyResultFragment as DailyResult,
  DailyStandingFragment as DailyStanding,
  DuelFragment as Duel,
  DuelGuessFragment as DuelGuess,
  FeedEntryFragment as FeedEntry,
  GameDefinitionFragment as GameDefinition,
  LeaderboardEntryFragment as LeaderboardEntry,
  MatchFragment as Match,
  PairsFragment as Pairs,
  PlayerFragment as Player,
  SeatFragment as Seat,
  SecretFragment as Secret,
  StandingFragment as Standing,
  TournamentFragment as Tournament,
  TournamentOutlineFragment as TournamentOutline,
  TournamentStandingFragment as TournamentStanding,
  TurnFragment as Turn,
} from './client/operations.generated.js';
export type { Page } from './client/queries.js';
export type { Failure, ShouldRetry } from './client/retry.js';
export type { FeedOptions, GameEvent, GameUpdate } from './client/subscriptions.js';

/** It connects only when it is used, and holds nothing open once its requests and iterators have ended. */
export function createClient(options: ClientOptions): CowbellClient {
  return new CowbellClient(options);
}
