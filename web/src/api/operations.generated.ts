// Generated from web/src/api/*.graphql by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> =
  T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type AuditCheck = 'CHAIN' | 'COMMITMENT' | 'RULES' | 'RECEIPT' | 'READ_MODEL';

export type ContestRulesInput = {
  readonly maxAttempts?: number;
  readonly order?: TurnOrder;
  readonly allowRepeatsInGuess?: boolean;
  readonly turnSeconds?: number | null | undefined;
  readonly checkMode?: boolean;
};

export type RegisterPlayersInput = {
  readonly names: ReadonlyArray<string>;
  readonly rules?: ContestRulesInput | null | undefined;
  readonly listed?: boolean;
  readonly leagueKey?: string | null | undefined;
  readonly secrets?: ReadonlyArray<string> | null | undefined;
  readonly seed?: string | null | undefined;
  readonly idempotencyKey?: string | null | undefined;
};

export type JoinContestInput = {
  readonly gameId: string;
  readonly inviteCode: string;
  readonly name: string;
  readonly idempotencyKey?: string | null | undefined;
};

export type TurnInput = {
  readonly gameId: string;
  readonly token?: string | null | undefined;
  readonly seat?: number | null | undefined;
  readonly commandId?: string | null | undefined;
};

export type SubmitGuessInput = {
  readonly gameId: string;
  readonly token?: string | null | undefined;
  readonly guess: string;
  readonly seat?: number | null | undefined;
  readonly commandId?: string | null | undefined;
  readonly seenVersion?: number | null | undefined;
};

export type OfferRematchInput = {
  readonly gameId: string;
  readonly token?: string | null | undefined;
  readonly leagueKey?: string | null | undefined;
};

export type TurnOrder = 'IN_TURN' | 'SIMULTANEOUS';

export type TurnStatus =
  'WAITING' | 'PLAYING' | 'SOLVED' | 'FAILED' | 'FORFEITED' | 'TIMED_OUT' | 'ABANDONED';

export type PlayDailyMatchInput = {
  readonly game: string;
  readonly date: string;
};

export type PlayDailyInput = {
  readonly date: string;
};

export type DuelRulesInput = {
  readonly level?: ComputerLevel;
  readonly firstToGuess?: DuelSide;
  readonly allowLeadingZero?: boolean;
};

export type StartDuelInput = {
  readonly name: string;
  readonly rules?: DuelRulesInput | null | undefined;
  readonly listed?: boolean;
  readonly computerSecret?: string | null | undefined;
  readonly seed?: string | null | undefined;
  readonly idempotencyKey?: string | null | undefined;
};

export type AnswerDuelGuessInput = {
  readonly gameId: string;
  readonly token?: string | null | undefined;
  readonly hint: string;
  readonly commandId?: string | null | undefined;
  readonly seenVersion?: number | null | undefined;
};

export type SubmitDuelGuessInput = {
  readonly gameId: string;
  readonly token?: string | null | undefined;
  readonly guess: string;
  readonly commandId?: string | null | undefined;
  readonly seenVersion?: number | null | undefined;
};

export type HintCorrectionInput = {
  readonly round: number;
  readonly hint: string;
};

export type CorrectDuelHintsInput = {
  readonly gameId: string;
  readonly token?: string | null | undefined;
  readonly corrections: ReadonlyArray<HintCorrectionInput>;
  readonly commandId?: string | null | undefined;
  readonly seenVersion?: number | null | undefined;
};

export type ResignDuelInput = {
  readonly gameId: string;
  readonly token?: string | null | undefined;
  readonly commandId?: string | null | undefined;
};

export type DuelSide = 'COMPUTER' | 'PLAYER';

export type ComputerLevel = 'CASUAL' | 'PERFECT';

export type DuelMove = 'ANSWER' | 'GUESS';

export type DuelEnding = 'FOUND' | 'RESIGNED' | 'ABANDONED';

export type GameKind = 'CONTEST' | 'DUEL' | 'MATCH' | 'PAIRS';

export type GameStatus = 'IN_PROGRESS' | 'FINISHED';

export type GameFilter = {
  readonly kind?: GameKind | null | undefined;
  readonly status?: GameStatus | null | undefined;
  readonly league?: string | null | undefined;
  readonly playerName?: string | null | undefined;
  readonly createdAfter?: string | null | undefined;
  readonly createdBefore?: string | null | undefined;
  readonly game?: string | null | undefined;
};

export type CreateMatchInput = {
  readonly game: string;
  readonly name: string;
  readonly listed?: boolean;
  readonly idempotencyKey?: string | null | undefined;
};

export type JoinMatchInput = {
  readonly gameId: string;
  readonly inviteCode: string;
  readonly name: string;
  readonly entropy: string;
  readonly idempotencyKey?: string | null | undefined;
};

export type StartMatchInput = {
  readonly gameId: string;
  readonly token?: string | null | undefined;
  readonly entropy: string;
  readonly commandId?: string | null | undefined;
};

export type MakeMoveInput = {
  readonly gameId: string;
  readonly token?: string | null | undefined;
  readonly move: string;
  readonly data?: unknown;
  readonly commandId?: string | null | undefined;
  readonly seenVersion?: number | null | undefined;
};

export type ResignMatchInput = {
  readonly gameId: string;
  readonly token?: string | null | undefined;
  readonly commandId?: string | null | undefined;
};

export type MatchEnding = 'PLAYED' | 'RESIGNED' | 'TIMED_OUT' | 'ABANDONED';

export type PairsRulesInput = {
  readonly maxGuesses?: number;
};

export type StartPairsInput = {
  readonly name: string;
  readonly rules?: PairsRulesInput | null | undefined;
  readonly listed?: boolean;
  readonly board?: ReadonlyArray<ReadonlyArray<number>> | null | undefined;
  readonly seed?: string | null | undefined;
  readonly idempotencyKey?: string | null | undefined;
};

export type RevealCellInput = {
  readonly gameId: string;
  readonly token?: string | null | undefined;
  readonly row: number;
  readonly column: number;
  readonly commandId?: string | null | undefined;
  readonly seenVersion?: number | null | undefined;
};

export type PairsOutcome = 'WON' | 'LOST' | 'ABANDONED';

export type CreatePlayerInput = {
  readonly name: string;
  readonly idempotencyKey?: string | null | undefined;
};

export type RenamePlayerInput = {
  readonly name: string;
};

export type ReplacePlayerKeyInput = {
  readonly idempotencyKey: string;
};

export type CreateTournamentInput = {
  readonly name: string;
  readonly game?: string | null | undefined;
  readonly turnSeconds?: number;
  readonly idempotencyKey?: string | null | undefined;
};

export type JoinTournamentInput = {
  readonly code: string;
  readonly name?: string | null | undefined;
};

export type TournamentInput = {
  readonly tournamentId: string;
};

export type SetEntryOpenInput = {
  readonly tournamentId: string;
  readonly open: boolean;
};

export type EntrantInput = {
  readonly tournamentId: string;
  readonly entrant: number;
};

export type RenameEntrantInput = {
  readonly tournamentId: string;
  readonly entrant: number;
  readonly name: string;
};

export type OpenRoundInput = {
  readonly tournamentId: string;
  readonly round: number;
  readonly seconds: number;
};

export type RoundInput = {
  readonly tournamentId: string;
  readonly round: number;
};

export type RoundStatus = 'OPEN' | 'SCORING' | 'SCORED';

type Listed_Contest_Fragment = {
  readonly __typename: 'Contest';
  readonly dailyDate: string | null;
  readonly gameId: string;
  readonly version: number;
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly createdAt: Date | number | string;
  readonly ranking: ReadonlyArray<{
    readonly rank: number | null;
    readonly playerName: string;
    readonly status: TurnStatus;
    readonly attemptCount: number;
  }>;
};

type Listed_Duel_Fragment = {
  readonly __typename: 'Duel';
  readonly winner: DuelSide | null;
  readonly gameId: string;
  readonly version: number;
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly createdAt: Date | number | string;
};

type Listed_Match_Fragment = {
  readonly __typename: 'Match';
  readonly game: string;
  readonly points: ReadonlyArray<number> | null;
  readonly dailyDate: string | null;
  readonly gameId: string;
  readonly version: number;
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly createdAt: Date | number | string;
};

type Listed_Pairs_Fragment = {
  readonly __typename: 'Pairs';
  readonly outcome: PairsOutcome | null;
  readonly gameId: string;
  readonly version: number;
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly createdAt: Date | number | string;
};

export type ListedFragment =
  Listed_Contest_Fragment | Listed_Duel_Fragment | Listed_Match_Fragment | Listed_Pairs_Fragment;

export type GamesQueryVariables = Exact<{
  filter?: GameFilter | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;

export type GamesQuery = {
  readonly page: {
    readonly nodes: ReadonlyArray<
      Listed_Contest_Fragment | Listed_Duel_Fragment | Listed_Match_Fragment | Listed_Pairs_Fragment
    >;
    readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  };
};

export type GamesUpdatedSubscriptionVariables = Exact<{
  filter?: GameFilter | null | undefined;
}>;

export type GamesUpdatedSubscription = {
  readonly gamesUpdated: {
    readonly gameId: string;
    readonly game:
      Listed_Contest_Fragment | Listed_Duel_Fragment | Listed_Match_Fragment | Listed_Pairs_Fragment | null;
  };
};

export type LeaderboardQueryVariables = Exact<{
  league?: string | null | undefined;
  playerName?: string | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;

export type LeaderboardQuery = {
  readonly page: {
    readonly nodes: ReadonlyArray<EntryFragment>;
    readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  };
};

export type EntryFragment = {
  readonly rank: number;
  readonly gameId: string;
  readonly seat: number;
  readonly playerName: string;
  readonly attemptCount: number;
  readonly elapsedMs: number;
};

export type LeaderboardChangedSubscriptionVariables = Exact<{
  league?: string | null | undefined;
}>;

export type LeaderboardChangedSubscription = {
  readonly leaderboardChanged: ReadonlyArray<{ readonly gameId: string }>;
};

export type GameProgressSubscriptionVariables = Exact<{
  gameId: string;
}>;

export type GameProgressSubscription = {
  readonly gameUpdated:
    | ({
        readonly __typename: 'Contest';
        readonly turns: ReadonlyArray<{
          readonly seat: number;
          readonly status: TurnStatus;
          readonly deadline: Date | number | string | null;
          readonly attempts: ReadonlyArray<{ readonly number: number }>;
        }>;
      } & Listed_Contest_Fragment)
    | ({
        readonly __typename: 'Duel';
        readonly playerGuesses: ReadonlyArray<{ readonly round: number }>;
      } & Listed_Duel_Fragment)
    | ({
        readonly __typename: 'Match';
        readonly started: boolean;
        readonly toMove: ReadonlyArray<number>;
        readonly deadline: Date | number | string | null;
      } & Listed_Match_Fragment)
    | ({
        readonly __typename: 'Pairs';
        readonly revealed: ReadonlyArray<{ readonly value: number }>;
      } & Listed_Pairs_Fragment);
};

export type StatisticsQueryVariables = Exact<{
  playerName?: string | null | undefined;
}>;

export type StatisticsQuery = { readonly statistics: StatisticsFragment };

export type StatisticsFragment = {
  readonly contestTurns: number;
  readonly solvedByAttempts: ReadonlyArray<number>;
  readonly duels: number;
  readonly duelsWonByPlayer: number;
  readonly pairsGames: number;
  readonly pairsWon: number;
};

export type MatchFragment = {
  readonly __typename: 'Match';
  readonly game: string;
  readonly started: boolean;
  readonly state: unknown;
  readonly toMove: ReadonlyArray<number>;
  readonly story: ReadonlyArray<string>;
  readonly points: ReadonlyArray<number> | null;
  readonly deadline: Date | number | string | null;
  readonly finishedAt: Date | number | string | null;
  readonly dailyDate: string | null;
  readonly tournamentId: string | null;
  readonly matchEnding: MatchEnding | null;
  readonly matchSecret: unknown;
} & Versioned_Match_Fragment;

export type DefinitionFragment = {
  readonly name: string;
  readonly title: string;
  readonly description: string | null;
  readonly minSeats: number;
  readonly maxSeats: number;
};

export type MoveDefinitionFragment = {
  readonly name: string;
  readonly hidden: boolean;
  readonly jsonSchema: unknown;
};

export type DefinitionsQueryVariables = Exact<{ [key: string]: never }>;

export type DefinitionsQuery = { readonly gameDefinitions: ReadonlyArray<DefinitionFragment> };

export type MatchDefinitionQueryVariables = Exact<{
  gameId: string;
}>;

export type MatchDefinitionQuery = {
  readonly match: {
    readonly definition:
      ({ readonly moves: ReadonlyArray<MoveDefinitionFragment> } & DefinitionFragment) | null;
  } | null;
};

export type MatchAtQueryVariables = Exact<{
  gameId: string;
  version: number;
}>;

export type MatchAtQuery = {
  readonly match: { readonly state: unknown; readonly story: ReadonlyArray<string> } | null;
};

export type MatchViewQueryVariables = Exact<{
  gameId: string;
  token?: string | null | undefined;
}>;

export type MatchViewQuery = { readonly matchView: unknown };

export type ServerAuditQueryVariables = Exact<{
  gameId: string;
}>;

export type ServerAuditQuery = {
  readonly audit: {
    readonly complete: boolean;
    readonly findings: ReadonlyArray<{
      readonly check: AuditCheck;
      readonly version: number | null;
      readonly summary: string;
      readonly message: string;
    }>;
  } | null;
};

export type CreateMatchMutationVariables = Exact<{
  input: CreateMatchInput;
}>;

export type CreateMatchMutation = {
  readonly createMatch: {
    readonly token: string;
    readonly inviteCode: string;
    readonly match: MatchFragment;
  };
};

export type JoinMatchMutationVariables = Exact<{
  input: JoinMatchInput;
}>;

export type JoinMatchMutation = {
  readonly joinMatch: { readonly seat: number; readonly token: string; readonly match: MatchFragment };
};

export type PlayDailyMatchMutationVariables = Exact<{
  input: PlayDailyMatchInput;
}>;

export type PlayDailyMatchMutation = { readonly reply: { readonly game: MatchFragment } };

export type PlayRoundMatchMutationVariables = Exact<{
  input: RoundInput;
}>;

export type PlayRoundMatchMutation = { readonly reply: { readonly game: MatchFragment } };

export type StartMatchMutationVariables = Exact<{
  input: StartMatchInput;
}>;

export type StartMatchMutation = { readonly reply: { readonly game: MatchFragment } };

export type MakeMoveMutationVariables = Exact<{
  input: MakeMoveInput;
}>;

export type MakeMoveMutation = { readonly reply: { readonly game: MatchFragment } };

export type ResignMatchMutationVariables = Exact<{
  input: ResignMatchInput;
}>;

export type ResignMatchMutation = { readonly reply: { readonly game: MatchFragment } };

type Game_Contest_Fragment = ContestFragment;

type Game_Duel_Fragment = DuelFragment;

type Game_Match_Fragment = MatchFragment;

type Game_Pairs_Fragment = PairsFragment;

export type GameFragment =
  Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;

type Versioned_Contest_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly headHash: string;
  readonly receipt: string;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly listed: boolean;
  readonly ranked: boolean;
};

type Versioned_Duel_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly headHash: string;
  readonly receipt: string;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly listed: boolean;
  readonly ranked: boolean;
};

type Versioned_Match_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly headHash: string;
  readonly receipt: string;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly listed: boolean;
  readonly ranked: boolean;
};

type Versioned_Pairs_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly headHash: string;
  readonly receipt: string;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly listed: boolean;
  readonly ranked: boolean;
};

export type VersionedFragment =
  Versioned_Contest_Fragment | Versioned_Duel_Fragment | Versioned_Match_Fragment | Versioned_Pairs_Fragment;

export type ContestFragment = {
  readonly __typename: 'Contest';
  readonly league: string | null;
  readonly dailyDate: string | null;
  readonly tournamentId: string | null;
  readonly finishedAt: Date | number | string | null;
  readonly currentSeat: number | null;
  readonly rules: {
    readonly maxAttempts: number;
    readonly order: TurnOrder;
    readonly allowRepeatsInGuess: boolean;
    readonly turnSeconds: number | null;
  };
  readonly turns: ReadonlyArray<TurnFragment>;
  readonly ranking: ReadonlyArray<{ readonly rank: number | null; readonly seat: number }>;
} & Versioned_Contest_Fragment;

export type TurnFragment = {
  readonly seat: number;
  readonly playerName: string;
  readonly status: TurnStatus;
  readonly attemptsLeft: number;
  readonly deadline: Date | number | string | null;
  readonly elapsedMs: number | null;
  readonly secret: SecretFragment;
  readonly attempts: ReadonlyArray<{ readonly guess: string; readonly hint: HintFragment | null }>;
};

export type DuelFragment = {
  readonly __typename: 'Duel';
  readonly awaiting: DuelMove | null;
  readonly candidatesLeft: number;
  readonly winner: DuelSide | null;
  readonly ending: DuelEnding | null;
  readonly rules: {
    readonly level: ComputerLevel;
    readonly firstToGuess: DuelSide;
    readonly allowLeadingZero: boolean;
  };
  readonly computerSecret: SecretFragment;
  readonly computerGuesses: ReadonlyArray<DuelGuessFragment>;
  readonly playerGuesses: ReadonlyArray<DuelGuessFragment>;
} & Versioned_Duel_Fragment;

export type DuelGuessFragment = {
  readonly round: number;
  readonly guess: string;
  readonly hint: HintFragment | null;
};

export type PairsFragment = {
  readonly __typename: 'Pairs';
  readonly guessesLeft: number;
  readonly outcome: PairsOutcome | null;
  readonly rules: { readonly maxGuesses: number };
  readonly revealed: ReadonlyArray<{ readonly row: number; readonly column: number; readonly value: number }>;
  readonly secret: SecretFragment;
} & Versioned_Pairs_Fragment;

export type HintFragment = { readonly correct: number; readonly misplaced: number };

export type SecretFragment = {
  readonly commitment: string;
  readonly value: string | null;
  readonly salt: string | null;
};

export type GameQueryVariables = Exact<{
  gameId: string;
}>;

export type GameQuery = {
  readonly game:
    Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment | null;
};

export type GameEventsSubscriptionVariables = Exact<{
  gameId: string;
  afterVersion: number;
}>;

export type GameEventsSubscription = {
  readonly gameEvents:
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: Date | number | string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
        readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: Date | number | string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
        readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: Date | number | string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
        readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: Date | number | string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
        readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: Date | number | string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
        readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: Date | number | string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
        readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: Date | number | string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
        readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: Date | number | string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
        readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: Date | number | string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
        readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: Date | number | string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
        readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: Date | number | string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
        readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: Date | number | string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
        readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: Date | number | string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
        readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: Date | number | string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
        readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: Date | number | string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
        readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: Date | number | string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
        readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
      };
};

export type ErasureQueryVariables = Exact<{
  id: string;
}>;

export type ErasureQuery = { readonly erasure: { readonly version: number } | null };

export type ServerTimeQueryVariables = Exact<{ [key: string]: never }>;

export type ServerTimeQuery = { readonly serverTime: Date | number | string };

export type TranscriptQueryVariables = Exact<{
  gameId: string;
}>;

export type TranscriptQuery = { readonly transcript: unknown };

export type ReceiptQueryVariables = Exact<{
  gameId: string;
  atVersion: number;
}>;

export type ReceiptQuery = {
  readonly game:
    | { readonly receipt: string }
    | { readonly receipt: string }
    | { readonly receipt: string }
    | { readonly receipt: string }
    | null;
};

export type RegisterPlayersMutationVariables = Exact<{
  input: RegisterPlayersInput;
}>;

export type RegisterPlayersMutation = {
  readonly registerPlayers: {
    readonly hostToken: string;
    readonly inviteCode: string;
    readonly contest: ContestFragment;
    readonly seats: ReadonlyArray<{ readonly seat: number; readonly token: string }>;
  };
};

export type JoinContestMutationVariables = Exact<{
  input: JoinContestInput;
}>;

export type JoinContestMutation = {
  readonly joinContest: {
    readonly contest: ContestFragment;
    readonly seat: { readonly seat: number; readonly token: string };
  };
};

export type StartDuelMutationVariables = Exact<{
  input: StartDuelInput;
}>;

export type StartDuelMutation = {
  readonly startDuel: { readonly token: string; readonly duel: DuelFragment };
};

export type StartPairsMutationVariables = Exact<{
  input: StartPairsInput;
}>;

export type StartPairsMutation = {
  readonly startPairs: { readonly token: string; readonly pairs: PairsFragment };
};

export type OfferRematchMutationVariables = Exact<{
  input: OfferRematchInput;
}>;

export type OfferRematchMutation = { readonly offerRematch: { readonly contest: ContestFragment } };

export type RematchOfferedSubscriptionVariables = Exact<{
  gameId: string;
}>;

export type RematchOfferedSubscription = { readonly rematchOffered: ContestFragment };

export type StartTurnMutationVariables = Exact<{
  input: TurnInput;
}>;

export type StartTurnMutation = { readonly reply: { readonly game: ContestFragment } };

export type SubmitGuessMutationVariables = Exact<{
  input: SubmitGuessInput;
}>;

export type SubmitGuessMutation = { readonly reply: { readonly game: ContestFragment } };

export type ForfeitTurnMutationVariables = Exact<{
  input: TurnInput;
}>;

export type ForfeitTurnMutation = { readonly reply: { readonly game: ContestFragment } };

export type AnswerDuelGuessMutationVariables = Exact<{
  input: AnswerDuelGuessInput;
}>;

export type AnswerDuelGuessMutation = { readonly reply: { readonly game: DuelFragment } };

export type SubmitDuelGuessMutationVariables = Exact<{
  input: SubmitDuelGuessInput;
}>;

export type SubmitDuelGuessMutation = { readonly reply: { readonly game: DuelFragment } };

export type CorrectDuelHintsMutationVariables = Exact<{
  input: CorrectDuelHintsInput;
}>;

export type CorrectDuelHintsMutation = { readonly reply: { readonly game: DuelFragment } };

export type ResignDuelMutationVariables = Exact<{
  input: ResignDuelInput;
}>;

export type ResignDuelMutation = { readonly reply: { readonly game: DuelFragment } };

export type RevealCellMutationVariables = Exact<{
  input: RevealCellInput;
}>;

export type RevealCellMutation = { readonly reply: { readonly game: PairsFragment } };

export type MeQueryVariables = Exact<{ [key: string]: never }>;

export type MeQuery = {
  readonly me: { readonly player: { readonly id: string; readonly name: string } } | null;
};

export type ViewerQueryVariables = Exact<{
  gameId: string;
}>;

export type ViewerQuery = {
  readonly viewer: { readonly isHost: boolean; readonly seats: ReadonlyArray<number> } | null;
};

export type SeatedPlayersQueryVariables = Exact<{
  gameId: string;
}>;

export type SeatedPlayersQuery = {
  readonly seatedPlayers: ReadonlyArray<{ readonly id: string } | null> | null;
};

export type MyGamesQueryVariables = Exact<{
  status: GameStatus;
  first: number;
  after?: string | null | undefined;
}>;

export type MyGamesQuery = {
  readonly me: {
    readonly page: {
      readonly nodes: ReadonlyArray<
        Listed_Contest_Fragment | Listed_Duel_Fragment | Listed_Match_Fragment | Listed_Pairs_Fragment
      >;
      readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
    };
  } | null;
};

export type PlayerQueryVariables = Exact<{
  id: string;
  month: string;
  today?: string | null | undefined;
  game?: string | null | undefined;
}>;

export type PlayerQuery = {
  readonly player: {
    readonly id: string;
    readonly name: string;
    readonly streak: { readonly current: number; readonly longest: number };
    readonly dailyStanding: DailyRowFragment | null;
    readonly statistics: StatisticsFragment;
  } | null;
};

export type DailiesQueryVariables = Exact<{
  id: string;
  month: string;
  game?: string | null | undefined;
}>;

export type DailiesQuery = {
  readonly player: { readonly dailies: ReadonlyArray<DailyResultFragment> } | null;
};

export type MyDailyQueryVariables = Exact<{
  date: string;
  today: string;
  gameId: string;
  game?: string | null | undefined;
}>;

export type MyDailyQuery = {
  readonly erasure: { readonly version: number } | null;
  readonly me: {
    readonly player: {
      readonly id: string;
      readonly name: string;
      readonly streak: { readonly current: number };
      readonly dailies: ReadonlyArray<DailyResultFragment>;
      readonly dailyStanding: DailyRowFragment | null;
    };
  } | null;
};

export type DailyResultFragment = {
  readonly date: string;
  readonly gameId: string;
  readonly status: TurnStatus;
  readonly attemptCount: number;
  readonly points: number;
};

export type DailyRowFragment = {
  readonly rank: number;
  readonly points: number;
  readonly played: number;
  readonly elapsedMs: number;
  readonly player: { readonly id: string; readonly name: string };
};

export type DailyStandingsQueryVariables = Exact<{
  period: string;
  first: number;
  after?: string | null | undefined;
  game?: string | null | undefined;
}>;

export type DailyStandingsQuery = {
  readonly page: {
    readonly nodes: ReadonlyArray<DailyRowFragment>;
    readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  };
};

export type DailyStandingQueryVariables = Exact<{
  id: string;
  period: string;
  game?: string | null | undefined;
}>;

export type DailyStandingQuery = {
  readonly player: { readonly dailyStanding: DailyRowFragment | null } | null;
};

export type DailyStandingsChangedSubscriptionVariables = Exact<{
  period: string;
  game?: string | null | undefined;
}>;

export type DailyStandingsChangedSubscription = {
  readonly dailyStandingsChanged: ReadonlyArray<{ readonly rank: number }>;
};

export type PlayDailyMutationVariables = Exact<{
  input: PlayDailyInput;
}>;

export type PlayDailyMutation = { readonly playDaily: { readonly contest: ContestFragment } };

export type CreatePlayerMutationVariables = Exact<{
  input: CreatePlayerInput;
}>;

export type CreatePlayerMutation = {
  readonly createPlayer: {
    readonly key: string;
    readonly player: { readonly id: string; readonly name: string };
  };
};

export type RenamePlayerMutationVariables = Exact<{
  input: RenamePlayerInput;
}>;

export type RenamePlayerMutation = { readonly renamePlayer: { readonly player: { readonly name: string } } };

export type ReplacePlayerKeyMutationVariables = Exact<{
  input: ReplacePlayerKeyInput;
}>;

export type ReplacePlayerKeyMutation = { readonly replacePlayerKey: { readonly key: string } };

export type DeletePlayerMutationVariables = Exact<{ [key: string]: never }>;

export type DeletePlayerMutation = { readonly deletePlayer: { readonly id: string } };

export type MyDataQueryVariables = Exact<{ [key: string]: never }>;

export type MyDataQuery = { readonly me: { readonly data: unknown } | null };

export type TournamentFragment = {
  readonly id: string;
  readonly name: string;
  readonly game: string | null;
  readonly status: GameStatus;
  readonly entryOpen: boolean;
  readonly turnSeconds: number;
  readonly entrantCount: number;
  readonly scoringFailed: boolean;
  readonly rounds: ReadonlyArray<{
    readonly number: number;
    readonly rulesVersion: number | null;
    readonly status: RoundStatus;
    readonly closesAt: Date | number | string;
  }>;
};

export type RoundResultFragment = {
  readonly round: number;
  readonly gameId: string;
  readonly status: TurnStatus;
  readonly attemptCount: number;
  readonly points: number;
};

export type TournamentRowFragment = {
  readonly rank: number;
  readonly entrant: number;
  readonly name: string;
  readonly reissued: boolean;
  readonly points: number;
  readonly elapsedMs: number;
  readonly latestResult: RoundResultFragment | null;
};

export type WholeTournamentSubscriptionVariables = Exact<{
  id: string;
}>;

export type WholeTournamentSubscription = {
  readonly tournament: { readonly standings: ReadonlyArray<TournamentRowFragment> } & TournamentFragment;
};

export type EntrantTournamentSubscriptionVariables = Exact<{
  id: string;
  entrant: number;
}>;

export type EntrantTournamentSubscription = {
  readonly tournament: {
    readonly standings: ReadonlyArray<TournamentRowFragment>;
    readonly own: ({ readonly results: ReadonlyArray<RoundResultFragment> } & TournamentRowFragment) | null;
  } & TournamentFragment;
};

export type TournamentRoleQueryVariables = Exact<{
  id: string;
}>;

export type TournamentRoleQuery = {
  readonly tournamentRole: {
    readonly isOrganiser: boolean;
    readonly joinCode: string | null;
    readonly entrant: number | null;
  } | null;
};

export type TurnDeadlineQueryVariables = Exact<{
  gameId: string;
}>;

export type TurnDeadlineQuery = {
  readonly match: { readonly deadline: Date | number | string | null } | null;
  readonly contest: {
    readonly gameId: string;
    readonly turns: ReadonlyArray<{ readonly deadline: Date | number | string | null }>;
  } | null;
};

export type MyTournamentsQueryVariables = Exact<{ [key: string]: never }>;

export type MyTournamentsQuery = {
  readonly me: {
    readonly tournaments: ReadonlyArray<{
      readonly id: string;
      readonly name: string;
      readonly status: GameStatus;
      readonly rounds: ReadonlyArray<{
        readonly number: number;
        readonly rulesVersion: number | null;
        readonly status: RoundStatus;
        readonly closesAt: Date | number | string;
      }>;
    }>;
  } | null;
};

export type TournamentTableQueryVariables = Exact<{
  id: string;
}>;

export type TournamentTableQuery = {
  readonly tournament: {
    readonly rounds: ReadonlyArray<{ readonly number: number }>;
    readonly standings: ReadonlyArray<{
      readonly rank: number;
      readonly entrant: number;
      readonly name: string;
      readonly reissued: boolean;
      readonly points: number;
      readonly elapsedMs: number;
      readonly results: ReadonlyArray<{ readonly round: number; readonly points: number }>;
    }>;
  } | null;
};

export type TournamentTranscriptQueryVariables = Exact<{
  id: string;
}>;

export type TournamentTranscriptQuery = { readonly tournamentTranscript: unknown };

export type CreateTournamentMutationVariables = Exact<{
  input: CreateTournamentInput;
}>;

export type CreateTournamentMutation = {
  readonly createTournament: { readonly tournament: { readonly id: string } };
};

export type JoinTournamentMutationVariables = Exact<{
  input: JoinTournamentInput;
}>;

export type JoinTournamentMutation = {
  readonly joinTournament: {
    readonly entrant: number;
    readonly tournament: {
      readonly id: string;
      readonly standings: ReadonlyArray<{ readonly entrant: number; readonly name: string }>;
    };
  };
};

export type PlayRoundMutationVariables = Exact<{
  input: RoundInput;
}>;

export type PlayRoundMutation = { readonly playRound: { readonly contest: ContestFragment } };

export type SetEntryOpenMutationVariables = Exact<{
  input: SetEntryOpenInput;
}>;

export type SetEntryOpenMutation = { readonly setEntryOpen: { readonly __typename: 'TournamentPayload' } };

export type RenameEntrantMutationVariables = Exact<{
  input: RenameEntrantInput;
}>;

export type RenameEntrantMutation = { readonly renameEntrant: { readonly __typename: 'EntrantPayload' } };

export type RemoveEntrantMutationVariables = Exact<{
  input: EntrantInput;
}>;

export type RemoveEntrantMutation = { readonly removeEntrant: { readonly __typename: 'TournamentPayload' } };

export type ReissueEntryMutationVariables = Exact<{
  input: EntrantInput;
}>;

export type ReissueEntryMutation = { readonly reissueEntry: { readonly code: string } };

export type OpenRoundMutationVariables = Exact<{
  input: OpenRoundInput;
}>;

export type OpenRoundMutation = { readonly openRound: { readonly __typename: 'TournamentPayload' } };

export type CloseRoundMutationVariables = Exact<{
  input: RoundInput;
}>;

export type CloseRoundMutation = { readonly closeRound: { readonly __typename: 'TournamentPayload' } };

export type FinishTournamentMutationVariables = Exact<{
  input: TournamentInput;
}>;

export type FinishTournamentMutation = {
  readonly finishTournament: { readonly __typename: 'TournamentPayload' };
};

export type DeleteTournamentMutationVariables = Exact<{
  input: TournamentInput;
}>;

export type DeleteTournamentMutation = { readonly deleteTournament: { readonly id: string } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const ListedFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Listed on Game {
  __typename
  gameId
  version
  kind
  status
  playerNames
  createdAt
  ... on Contest {
    dailyDate
    ranking {
      rank
      playerName
      status
      attemptCount
    }
  }
  ... on Duel {
    winner
  }
  ... on Pairs {
    outcome
  }
  ... on Match {
    game
    points
    dailyDate
  }
}
    `,
  { fragmentName: 'Listed' },
) as unknown as TypedDocumentString<ListedFragment, unknown>;
export const EntryFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Entry on LeaderboardEntry {
  rank
  gameId
  seat
  playerName
  attemptCount
  elapsedMs
}
    `,
  { fragmentName: 'Entry' },
) as unknown as TypedDocumentString<EntryFragment, unknown>;
export const StatisticsFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Statistics on Statistics {
  contestTurns
  solvedByAttempts
  duels
  duelsWonByPlayer
  pairsGames
  pairsWon
}
    `,
  { fragmentName: 'Statistics' },
) as unknown as TypedDocumentString<StatisticsFragment, unknown>;
export const DefinitionFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Definition on GameDefinition {
  name
  title
  description
  minSeats
  maxSeats
}
    `,
  { fragmentName: 'Definition' },
) as unknown as TypedDocumentString<DefinitionFragment, unknown>;
export const MoveDefinitionFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment MoveDefinition on MoveDefinition {
  name
  hidden
  jsonSchema
}
    `,
  { fragmentName: 'MoveDefinition' },
) as unknown as TypedDocumentString<MoveDefinitionFragment, unknown>;
export const VersionedFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
    `,
  { fragmentName: 'Versioned' },
) as unknown as TypedDocumentString<VersionedFragment, unknown>;
export const SecretFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Secret on Secret {
  commitment
  value
  salt
}
    `,
  { fragmentName: 'Secret' },
) as unknown as TypedDocumentString<SecretFragment, unknown>;
export const HintFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Hint on Hint {
  correct
  misplaced
}
    `,
  { fragmentName: 'Hint' },
) as unknown as TypedDocumentString<HintFragment, unknown>;
export const TurnFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Turn on Turn {
  seat
  playerName
  status
  secret {
    ...Secret
  }
  attempts {
    guess
    hint {
      ...Hint
    }
  }
  attemptsLeft
  deadline
  elapsedMs
}
    fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`,
  { fragmentName: 'Turn' },
) as unknown as TypedDocumentString<TurnFragment, unknown>;
export const ContestFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Contest on Contest {
  __typename
  ...Versioned
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
  }
  league
  dailyDate
  tournamentId
  finishedAt
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    rank
    seat
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Turn on Turn {
  seat
  playerName
  status
  secret {
    ...Secret
  }
  attempts {
    guess
    hint {
      ...Hint
    }
  }
  attemptsLeft
  deadline
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`,
  { fragmentName: 'Contest' },
) as unknown as TypedDocumentString<ContestFragment, unknown>;
export const DuelGuessFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    ...Hint
  }
}
    fragment Hint on Hint {
  correct
  misplaced
}`,
  { fragmentName: 'DuelGuess' },
) as unknown as TypedDocumentString<DuelGuessFragment, unknown>;
export const DuelFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Duel on Duel {
  __typename
  ...Versioned
  rules {
    level
    firstToGuess
    allowLeadingZero
  }
  awaiting
  computerSecret {
    ...Secret
  }
  computerGuesses {
    ...DuelGuess
  }
  playerGuesses {
    ...DuelGuess
  }
  candidatesLeft
  winner
  ending
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    ...Hint
  }
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`,
  { fragmentName: 'Duel' },
) as unknown as TypedDocumentString<DuelFragment, unknown>;
export const PairsFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Pairs on Pairs {
  __typename
  ...Versioned
  rules {
    maxGuesses
  }
  revealed {
    row
    column
    value
  }
  guessesLeft
  outcome
  secret {
    ...Secret
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Secret on Secret {
  commitment
  value
  salt
}`,
  { fragmentName: 'Pairs' },
) as unknown as TypedDocumentString<PairsFragment, unknown>;
export const MatchFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Match on Match {
  __typename
  ...Versioned
  game
  started
  state
  toMove
  story
  points
  matchEnding: ending
  matchSecret: secret
  deadline
  finishedAt
  dailyDate
  tournamentId
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}`,
  { fragmentName: 'Match' },
) as unknown as TypedDocumentString<MatchFragment, unknown>;
export const GameFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Game on Game {
  ...Contest
  ...Duel
  ...Pairs
  ...Match
}
    fragment Match on Match {
  __typename
  ...Versioned
  game
  started
  state
  toMove
  story
  points
  matchEnding: ending
  matchSecret: secret
  deadline
  finishedAt
  dailyDate
  tournamentId
}
fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Contest on Contest {
  __typename
  ...Versioned
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
  }
  league
  dailyDate
  tournamentId
  finishedAt
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    rank
    seat
  }
}
fragment Turn on Turn {
  seat
  playerName
  status
  secret {
    ...Secret
  }
  attempts {
    guess
    hint {
      ...Hint
    }
  }
  attemptsLeft
  deadline
  elapsedMs
}
fragment Duel on Duel {
  __typename
  ...Versioned
  rules {
    level
    firstToGuess
    allowLeadingZero
  }
  awaiting
  computerSecret {
    ...Secret
  }
  computerGuesses {
    ...DuelGuess
  }
  playerGuesses {
    ...DuelGuess
  }
  candidatesLeft
  winner
  ending
}
fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    ...Hint
  }
}
fragment Pairs on Pairs {
  __typename
  ...Versioned
  rules {
    maxGuesses
  }
  revealed {
    row
    column
    value
  }
  guessesLeft
  outcome
  secret {
    ...Secret
  }
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`,
  { fragmentName: 'Game' },
) as unknown as TypedDocumentString<GameFragment, unknown>;
export const DailyResultFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment DailyResult on DailyResult {
  date
  gameId
  status
  attemptCount
  points
}
    `,
  { fragmentName: 'DailyResult' },
) as unknown as TypedDocumentString<DailyResultFragment, unknown>;
export const DailyRowFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment DailyRow on DailyStanding {
  rank
  player {
    id
    name
  }
  points
  played
  elapsedMs
}
    `,
  { fragmentName: 'DailyRow' },
) as unknown as TypedDocumentString<DailyRowFragment, unknown>;
export const TournamentFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Tournament on Tournament {
  id
  name
  game
  status
  entryOpen
  turnSeconds
  entrantCount
  scoringFailed
  rounds {
    number
    rulesVersion
    status
    closesAt
  }
}
    `,
  { fragmentName: 'Tournament' },
) as unknown as TypedDocumentString<TournamentFragment, unknown>;
export const RoundResultFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment RoundResult on RoundResult {
  round
  gameId
  status
  attemptCount
  points
}
    `,
  { fragmentName: 'RoundResult' },
) as unknown as TypedDocumentString<RoundResultFragment, unknown>;
export const TournamentRowFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment TournamentRow on TournamentStanding {
  rank
  entrant
  name
  reissued
  points
  elapsedMs
  latestResult {
    ...RoundResult
  }
}
    fragment RoundResult on RoundResult {
  round
  gameId
  status
  attemptCount
  points
}`,
  { fragmentName: 'TournamentRow' },
) as unknown as TypedDocumentString<TournamentRowFragment, unknown>;
export const GamesDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Games($filter: GameFilter, $first: Int!, $after: String) {
  page: games(filter: $filter, first: $first, after: $after) {
    nodes {
      ...Listed
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment Listed on Game {
  __typename
  gameId
  version
  kind
  status
  playerNames
  createdAt
  ... on Contest {
    dailyDate
    ranking {
      rank
      playerName
      status
      attemptCount
    }
  }
  ... on Duel {
    winner
  }
  ... on Pairs {
    outcome
  }
  ... on Match {
    game
    points
    dailyDate
  }
}`) as unknown as TypedDocumentString<GamesQuery, GamesQueryVariables>;
export const GamesUpdatedDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription GamesUpdated($filter: GameFilter) {
  gamesUpdated(filter: $filter) {
    gameId
    game {
      ...Listed
    }
  }
}
    fragment Listed on Game {
  __typename
  gameId
  version
  kind
  status
  playerNames
  createdAt
  ... on Contest {
    dailyDate
    ranking {
      rank
      playerName
      status
      attemptCount
    }
  }
  ... on Duel {
    winner
  }
  ... on Pairs {
    outcome
  }
  ... on Match {
    game
    points
    dailyDate
  }
}`) as unknown as TypedDocumentString<GamesUpdatedSubscription, GamesUpdatedSubscriptionVariables>;
export const LeaderboardDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Leaderboard($league: ID, $playerName: String, $first: Int!, $after: String) {
  page: leaderboard(
    league: $league
    playerName: $playerName
    first: $first
    after: $after
  ) {
    nodes {
      ...Entry
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment Entry on LeaderboardEntry {
  rank
  gameId
  seat
  playerName
  attemptCount
  elapsedMs
}`) as unknown as TypedDocumentString<LeaderboardQuery, LeaderboardQueryVariables>;
export const LeaderboardChangedDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription LeaderboardChanged($league: ID) {
  leaderboardChanged(league: $league, first: 10) {
    gameId
  }
}
    `) as unknown as TypedDocumentString<
  LeaderboardChangedSubscription,
  LeaderboardChangedSubscriptionVariables
>;
export const GameProgressDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription GameProgress($gameId: ID!) {
  gameUpdated(gameId: $gameId) {
    __typename
    ...Listed
    ... on Contest {
      turns {
        seat
        status
        deadline
        attempts {
          number
        }
      }
    }
    ... on Duel {
      playerGuesses {
        round
      }
    }
    ... on Match {
      started
      toMove
      deadline
    }
    ... on Pairs {
      revealed {
        value
      }
    }
  }
}
    fragment Listed on Game {
  __typename
  gameId
  version
  kind
  status
  playerNames
  createdAt
  ... on Contest {
    dailyDate
    ranking {
      rank
      playerName
      status
      attemptCount
    }
  }
  ... on Duel {
    winner
  }
  ... on Pairs {
    outcome
  }
  ... on Match {
    game
    points
    dailyDate
  }
}`) as unknown as TypedDocumentString<GameProgressSubscription, GameProgressSubscriptionVariables>;
export const StatisticsDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Statistics($playerName: String) {
  statistics(playerName: $playerName) {
    ...Statistics
  }
}
    fragment Statistics on Statistics {
  contestTurns
  solvedByAttempts
  duels
  duelsWonByPlayer
  pairsGames
  pairsWon
}`) as unknown as TypedDocumentString<StatisticsQuery, StatisticsQueryVariables>;
export const DefinitionsDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Definitions {
  gameDefinitions {
    ...Definition
  }
}
    fragment Definition on GameDefinition {
  name
  title
  description
  minSeats
  maxSeats
}`) as unknown as TypedDocumentString<DefinitionsQuery, DefinitionsQueryVariables>;
export const MatchDefinitionDocument = /*#__PURE__*/ new TypedDocumentString(`
    query MatchDefinition($gameId: ID!) {
  match(id: $gameId, atVersion: 1) {
    definition {
      ...Definition
      moves {
        ...MoveDefinition
      }
    }
  }
}
    fragment Definition on GameDefinition {
  name
  title
  description
  minSeats
  maxSeats
}
fragment MoveDefinition on MoveDefinition {
  name
  hidden
  jsonSchema
}`) as unknown as TypedDocumentString<MatchDefinitionQuery, MatchDefinitionQueryVariables>;
export const MatchAtDocument = /*#__PURE__*/ new TypedDocumentString(`
    query MatchAt($gameId: ID!, $version: Int!) {
  match(id: $gameId, atVersion: $version) {
    state
    story
  }
}
    `) as unknown as TypedDocumentString<MatchAtQuery, MatchAtQueryVariables>;
export const MatchViewDocument = /*#__PURE__*/ new TypedDocumentString(`
    query MatchView($gameId: ID!, $token: String) {
  matchView(gameId: $gameId, token: $token)
}
    `) as unknown as TypedDocumentString<MatchViewQuery, MatchViewQueryVariables>;
export const ServerAuditDocument = /*#__PURE__*/ new TypedDocumentString(`
    query ServerAudit($gameId: ID!) {
  audit(gameId: $gameId) {
    complete
    findings {
      check
      version
      summary
      message
    }
  }
}
    `) as unknown as TypedDocumentString<ServerAuditQuery, ServerAuditQueryVariables>;
export const CreateMatchDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation CreateMatch($input: CreateMatchInput!) {
  createMatch(input: $input) {
    token
    inviteCode
    match {
      ...Match
    }
  }
}
    fragment Match on Match {
  __typename
  ...Versioned
  game
  started
  state
  toMove
  story
  points
  matchEnding: ending
  matchSecret: secret
  deadline
  finishedAt
  dailyDate
  tournamentId
}
fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}`) as unknown as TypedDocumentString<CreateMatchMutation, CreateMatchMutationVariables>;
export const JoinMatchDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation JoinMatch($input: JoinMatchInput!) {
  joinMatch(input: $input) {
    seat
    token
    match {
      ...Match
    }
  }
}
    fragment Match on Match {
  __typename
  ...Versioned
  game
  started
  state
  toMove
  story
  points
  matchEnding: ending
  matchSecret: secret
  deadline
  finishedAt
  dailyDate
  tournamentId
}
fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}`) as unknown as TypedDocumentString<JoinMatchMutation, JoinMatchMutationVariables>;
export const PlayDailyMatchDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation PlayDailyMatch($input: PlayDailyMatchInput!) {
  reply: playDailyMatch(input: $input) {
    game: match {
      ...Match
    }
  }
}
    fragment Match on Match {
  __typename
  ...Versioned
  game
  started
  state
  toMove
  story
  points
  matchEnding: ending
  matchSecret: secret
  deadline
  finishedAt
  dailyDate
  tournamentId
}
fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}`) as unknown as TypedDocumentString<PlayDailyMatchMutation, PlayDailyMatchMutationVariables>;
export const PlayRoundMatchDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation PlayRoundMatch($input: RoundInput!) {
  reply: playRoundMatch(input: $input) {
    game: match {
      ...Match
    }
  }
}
    fragment Match on Match {
  __typename
  ...Versioned
  game
  started
  state
  toMove
  story
  points
  matchEnding: ending
  matchSecret: secret
  deadline
  finishedAt
  dailyDate
  tournamentId
}
fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}`) as unknown as TypedDocumentString<PlayRoundMatchMutation, PlayRoundMatchMutationVariables>;
export const StartMatchDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation StartMatch($input: StartMatchInput!) {
  reply: startMatch(input: $input) {
    game: match {
      ...Match
    }
  }
}
    fragment Match on Match {
  __typename
  ...Versioned
  game
  started
  state
  toMove
  story
  points
  matchEnding: ending
  matchSecret: secret
  deadline
  finishedAt
  dailyDate
  tournamentId
}
fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}`) as unknown as TypedDocumentString<StartMatchMutation, StartMatchMutationVariables>;
export const MakeMoveDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation MakeMove($input: MakeMoveInput!) {
  reply: makeMove(input: $input) {
    game: match {
      ...Match
    }
  }
}
    fragment Match on Match {
  __typename
  ...Versioned
  game
  started
  state
  toMove
  story
  points
  matchEnding: ending
  matchSecret: secret
  deadline
  finishedAt
  dailyDate
  tournamentId
}
fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}`) as unknown as TypedDocumentString<MakeMoveMutation, MakeMoveMutationVariables>;
export const ResignMatchDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation ResignMatch($input: ResignMatchInput!) {
  reply: resignMatch(input: $input) {
    game: match {
      ...Match
    }
  }
}
    fragment Match on Match {
  __typename
  ...Versioned
  game
  started
  state
  toMove
  story
  points
  matchEnding: ending
  matchSecret: secret
  deadline
  finishedAt
  dailyDate
  tournamentId
}
fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}`) as unknown as TypedDocumentString<ResignMatchMutation, ResignMatchMutationVariables>;
export const GameDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Game($gameId: ID!) {
  game(id: $gameId) {
    ...Game
  }
}
    fragment Match on Match {
  __typename
  ...Versioned
  game
  started
  state
  toMove
  story
  points
  matchEnding: ending
  matchSecret: secret
  deadline
  finishedAt
  dailyDate
  tournamentId
}
fragment Game on Game {
  ...Contest
  ...Duel
  ...Pairs
  ...Match
}
fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Contest on Contest {
  __typename
  ...Versioned
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
  }
  league
  dailyDate
  tournamentId
  finishedAt
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    rank
    seat
  }
}
fragment Turn on Turn {
  seat
  playerName
  status
  secret {
    ...Secret
  }
  attempts {
    guess
    hint {
      ...Hint
    }
  }
  attemptsLeft
  deadline
  elapsedMs
}
fragment Duel on Duel {
  __typename
  ...Versioned
  rules {
    level
    firstToGuess
    allowLeadingZero
  }
  awaiting
  computerSecret {
    ...Secret
  }
  computerGuesses {
    ...DuelGuess
  }
  playerGuesses {
    ...DuelGuess
  }
  candidatesLeft
  winner
  ending
}
fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    ...Hint
  }
}
fragment Pairs on Pairs {
  __typename
  ...Versioned
  rules {
    maxGuesses
  }
  revealed {
    row
    column
    value
  }
  guessesLeft
  outcome
  secret {
    ...Secret
  }
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<GameQuery, GameQueryVariables>;
export const GameEventsDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription GameEvents($gameId: ID!, $afterVersion: Int!) {
  gameEvents(gameId: $gameId, afterVersion: $afterVersion) {
    gameId
    version
    type
    occurredAt
    data
    previousHash
    hash
    game {
      ...Game
    }
  }
}
    fragment Match on Match {
  __typename
  ...Versioned
  game
  started
  state
  toMove
  story
  points
  matchEnding: ending
  matchSecret: secret
  deadline
  finishedAt
  dailyDate
  tournamentId
}
fragment Game on Game {
  ...Contest
  ...Duel
  ...Pairs
  ...Match
}
fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Contest on Contest {
  __typename
  ...Versioned
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
  }
  league
  dailyDate
  tournamentId
  finishedAt
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    rank
    seat
  }
}
fragment Turn on Turn {
  seat
  playerName
  status
  secret {
    ...Secret
  }
  attempts {
    guess
    hint {
      ...Hint
    }
  }
  attemptsLeft
  deadline
  elapsedMs
}
fragment Duel on Duel {
  __typename
  ...Versioned
  rules {
    level
    firstToGuess
    allowLeadingZero
  }
  awaiting
  computerSecret {
    ...Secret
  }
  computerGuesses {
    ...DuelGuess
  }
  playerGuesses {
    ...DuelGuess
  }
  candidatesLeft
  winner
  ending
}
fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    ...Hint
  }
}
fragment Pairs on Pairs {
  __typename
  ...Versioned
  rules {
    maxGuesses
  }
  revealed {
    row
    column
    value
  }
  guessesLeft
  outcome
  secret {
    ...Secret
  }
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<GameEventsSubscription, GameEventsSubscriptionVariables>;
export const ErasureDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Erasure($id: ID!) {
  erasure(id: $id) {
    version
  }
}
    `) as unknown as TypedDocumentString<ErasureQuery, ErasureQueryVariables>;
export const ServerTimeDocument = /*#__PURE__*/ new TypedDocumentString(`
    query ServerTime {
  serverTime
}
    `) as unknown as TypedDocumentString<ServerTimeQuery, ServerTimeQueryVariables>;
export const TranscriptDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Transcript($gameId: ID!) {
  transcript(gameId: $gameId, signed: true)
}
    `) as unknown as TypedDocumentString<TranscriptQuery, TranscriptQueryVariables>;
export const ReceiptDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Receipt($gameId: ID!, $atVersion: Int!) {
  game(id: $gameId, atVersion: $atVersion) {
    receipt
  }
}
    `) as unknown as TypedDocumentString<ReceiptQuery, ReceiptQueryVariables>;
export const RegisterPlayersDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation RegisterPlayers($input: RegisterPlayersInput!) {
  registerPlayers(input: $input) {
    contest {
      ...Contest
    }
    seats {
      seat
      token
    }
    hostToken
    inviteCode
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Contest on Contest {
  __typename
  ...Versioned
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
  }
  league
  dailyDate
  tournamentId
  finishedAt
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    rank
    seat
  }
}
fragment Turn on Turn {
  seat
  playerName
  status
  secret {
    ...Secret
  }
  attempts {
    guess
    hint {
      ...Hint
    }
  }
  attemptsLeft
  deadline
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<RegisterPlayersMutation, RegisterPlayersMutationVariables>;
export const JoinContestDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation JoinContest($input: JoinContestInput!) {
  joinContest(input: $input) {
    contest {
      ...Contest
    }
    seat {
      seat
      token
    }
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Contest on Contest {
  __typename
  ...Versioned
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
  }
  league
  dailyDate
  tournamentId
  finishedAt
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    rank
    seat
  }
}
fragment Turn on Turn {
  seat
  playerName
  status
  secret {
    ...Secret
  }
  attempts {
    guess
    hint {
      ...Hint
    }
  }
  attemptsLeft
  deadline
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<JoinContestMutation, JoinContestMutationVariables>;
export const StartDuelDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation StartDuel($input: StartDuelInput!) {
  startDuel(input: $input) {
    duel {
      ...Duel
    }
    token
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Duel on Duel {
  __typename
  ...Versioned
  rules {
    level
    firstToGuess
    allowLeadingZero
  }
  awaiting
  computerSecret {
    ...Secret
  }
  computerGuesses {
    ...DuelGuess
  }
  playerGuesses {
    ...DuelGuess
  }
  candidatesLeft
  winner
  ending
}
fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    ...Hint
  }
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<StartDuelMutation, StartDuelMutationVariables>;
export const StartPairsDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation StartPairs($input: StartPairsInput!) {
  startPairs(input: $input) {
    pairs {
      ...Pairs
    }
    token
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Pairs on Pairs {
  __typename
  ...Versioned
  rules {
    maxGuesses
  }
  revealed {
    row
    column
    value
  }
  guessesLeft
  outcome
  secret {
    ...Secret
  }
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<StartPairsMutation, StartPairsMutationVariables>;
export const OfferRematchDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation OfferRematch($input: OfferRematchInput!) {
  offerRematch(input: $input) {
    contest {
      ...Contest
    }
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Contest on Contest {
  __typename
  ...Versioned
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
  }
  league
  dailyDate
  tournamentId
  finishedAt
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    rank
    seat
  }
}
fragment Turn on Turn {
  seat
  playerName
  status
  secret {
    ...Secret
  }
  attempts {
    guess
    hint {
      ...Hint
    }
  }
  attemptsLeft
  deadline
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<OfferRematchMutation, OfferRematchMutationVariables>;
export const RematchOfferedDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription RematchOffered($gameId: ID!) {
  rematchOffered(gameId: $gameId) {
    ...Contest
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Contest on Contest {
  __typename
  ...Versioned
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
  }
  league
  dailyDate
  tournamentId
  finishedAt
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    rank
    seat
  }
}
fragment Turn on Turn {
  seat
  playerName
  status
  secret {
    ...Secret
  }
  attempts {
    guess
    hint {
      ...Hint
    }
  }
  attemptsLeft
  deadline
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<RematchOfferedSubscription, RematchOfferedSubscriptionVariables>;
export const StartTurnDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation StartTurn($input: TurnInput!) {
  reply: startTurn(input: $input) {
    game: contest {
      ...Contest
    }
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Contest on Contest {
  __typename
  ...Versioned
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
  }
  league
  dailyDate
  tournamentId
  finishedAt
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    rank
    seat
  }
}
fragment Turn on Turn {
  seat
  playerName
  status
  secret {
    ...Secret
  }
  attempts {
    guess
    hint {
      ...Hint
    }
  }
  attemptsLeft
  deadline
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<StartTurnMutation, StartTurnMutationVariables>;
export const SubmitGuessDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation SubmitGuess($input: SubmitGuessInput!) {
  reply: submitGuess(input: $input) {
    game: contest {
      ...Contest
    }
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Contest on Contest {
  __typename
  ...Versioned
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
  }
  league
  dailyDate
  tournamentId
  finishedAt
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    rank
    seat
  }
}
fragment Turn on Turn {
  seat
  playerName
  status
  secret {
    ...Secret
  }
  attempts {
    guess
    hint {
      ...Hint
    }
  }
  attemptsLeft
  deadline
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<SubmitGuessMutation, SubmitGuessMutationVariables>;
export const ForfeitTurnDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation ForfeitTurn($input: TurnInput!) {
  reply: forfeitTurn(input: $input) {
    game: contest {
      ...Contest
    }
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Contest on Contest {
  __typename
  ...Versioned
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
  }
  league
  dailyDate
  tournamentId
  finishedAt
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    rank
    seat
  }
}
fragment Turn on Turn {
  seat
  playerName
  status
  secret {
    ...Secret
  }
  attempts {
    guess
    hint {
      ...Hint
    }
  }
  attemptsLeft
  deadline
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<ForfeitTurnMutation, ForfeitTurnMutationVariables>;
export const AnswerDuelGuessDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation AnswerDuelGuess($input: AnswerDuelGuessInput!) {
  reply: answerDuelGuess(input: $input) {
    game: duel {
      ...Duel
    }
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Duel on Duel {
  __typename
  ...Versioned
  rules {
    level
    firstToGuess
    allowLeadingZero
  }
  awaiting
  computerSecret {
    ...Secret
  }
  computerGuesses {
    ...DuelGuess
  }
  playerGuesses {
    ...DuelGuess
  }
  candidatesLeft
  winner
  ending
}
fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    ...Hint
  }
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<AnswerDuelGuessMutation, AnswerDuelGuessMutationVariables>;
export const SubmitDuelGuessDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation SubmitDuelGuess($input: SubmitDuelGuessInput!) {
  reply: submitDuelGuess(input: $input) {
    game: duel {
      ...Duel
    }
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Duel on Duel {
  __typename
  ...Versioned
  rules {
    level
    firstToGuess
    allowLeadingZero
  }
  awaiting
  computerSecret {
    ...Secret
  }
  computerGuesses {
    ...DuelGuess
  }
  playerGuesses {
    ...DuelGuess
  }
  candidatesLeft
  winner
  ending
}
fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    ...Hint
  }
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<SubmitDuelGuessMutation, SubmitDuelGuessMutationVariables>;
export const CorrectDuelHintsDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation CorrectDuelHints($input: CorrectDuelHintsInput!) {
  reply: correctDuelHints(input: $input) {
    game: duel {
      ...Duel
    }
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Duel on Duel {
  __typename
  ...Versioned
  rules {
    level
    firstToGuess
    allowLeadingZero
  }
  awaiting
  computerSecret {
    ...Secret
  }
  computerGuesses {
    ...DuelGuess
  }
  playerGuesses {
    ...DuelGuess
  }
  candidatesLeft
  winner
  ending
}
fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    ...Hint
  }
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<CorrectDuelHintsMutation, CorrectDuelHintsMutationVariables>;
export const ResignDuelDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation ResignDuel($input: ResignDuelInput!) {
  reply: resignDuel(input: $input) {
    game: duel {
      ...Duel
    }
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Duel on Duel {
  __typename
  ...Versioned
  rules {
    level
    firstToGuess
    allowLeadingZero
  }
  awaiting
  computerSecret {
    ...Secret
  }
  computerGuesses {
    ...DuelGuess
  }
  playerGuesses {
    ...DuelGuess
  }
  candidatesLeft
  winner
  ending
}
fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    ...Hint
  }
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<ResignDuelMutation, ResignDuelMutationVariables>;
export const RevealCellDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation RevealCell($input: RevealCellInput!) {
  reply: revealCell(input: $input) {
    game: pairs {
      ...Pairs
    }
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Pairs on Pairs {
  __typename
  ...Versioned
  rules {
    maxGuesses
  }
  revealed {
    row
    column
    value
  }
  guessesLeft
  outcome
  secret {
    ...Secret
  }
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<RevealCellMutation, RevealCellMutationVariables>;
export const MeDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Me {
  me {
    player {
      id
      name
    }
  }
}
    `) as unknown as TypedDocumentString<MeQuery, MeQueryVariables>;
export const ViewerDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Viewer($gameId: ID!) {
  viewer(gameId: $gameId) {
    isHost
    seats
  }
}
    `) as unknown as TypedDocumentString<ViewerQuery, ViewerQueryVariables>;
export const SeatedPlayersDocument = /*#__PURE__*/ new TypedDocumentString(`
    query SeatedPlayers($gameId: ID!) {
  seatedPlayers(gameId: $gameId) {
    id
  }
}
    `) as unknown as TypedDocumentString<SeatedPlayersQuery, SeatedPlayersQueryVariables>;
export const MyGamesDocument = /*#__PURE__*/ new TypedDocumentString(`
    query MyGames($status: GameStatus!, $first: Int!, $after: String) {
  me {
    page: games(status: $status, first: $first, after: $after) {
      nodes {
        ...Listed
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment Listed on Game {
  __typename
  gameId
  version
  kind
  status
  playerNames
  createdAt
  ... on Contest {
    dailyDate
    ranking {
      rank
      playerName
      status
      attemptCount
    }
  }
  ... on Duel {
    winner
  }
  ... on Pairs {
    outcome
  }
  ... on Match {
    game
    points
    dailyDate
  }
}`) as unknown as TypedDocumentString<MyGamesQuery, MyGamesQueryVariables>;
export const PlayerDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Player($id: ID!, $month: String!, $today: Date, $game: String) {
  player(id: $id) {
    id
    name
    streak(today: $today, game: $game) {
      current
      longest
    }
    dailyStanding(game: $game, period: $month) {
      ...DailyRow
    }
    statistics {
      ...Statistics
    }
  }
}
    fragment Statistics on Statistics {
  contestTurns
  solvedByAttempts
  duels
  duelsWonByPlayer
  pairsGames
  pairsWon
}
fragment DailyRow on DailyStanding {
  rank
  player {
    id
    name
  }
  points
  played
  elapsedMs
}`) as unknown as TypedDocumentString<PlayerQuery, PlayerQueryVariables>;
export const DailiesDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Dailies($id: ID!, $month: String!, $game: String) {
  player(id: $id) {
    dailies(game: $game, period: $month) {
      ...DailyResult
    }
  }
}
    fragment DailyResult on DailyResult {
  date
  gameId
  status
  attemptCount
  points
}`) as unknown as TypedDocumentString<DailiesQuery, DailiesQueryVariables>;
export const MyDailyDocument = /*#__PURE__*/ new TypedDocumentString(`
    query MyDaily($date: String!, $today: Date!, $gameId: ID!, $game: String) {
  erasure(id: $gameId) {
    version
  }
  me {
    player {
      id
      name
      streak(today: $today, game: $game) {
        current
      }
      dailies(game: $game, period: $date) {
        ...DailyResult
      }
      dailyStanding(game: $game, period: $date) {
        ...DailyRow
      }
    }
  }
}
    fragment DailyResult on DailyResult {
  date
  gameId
  status
  attemptCount
  points
}
fragment DailyRow on DailyStanding {
  rank
  player {
    id
    name
  }
  points
  played
  elapsedMs
}`) as unknown as TypedDocumentString<MyDailyQuery, MyDailyQueryVariables>;
export const DailyStandingsDocument = /*#__PURE__*/ new TypedDocumentString(`
    query DailyStandings($period: String!, $first: Int!, $after: String, $game: String) {
  page: dailyStandings(game: $game, period: $period, first: $first, after: $after) {
    nodes {
      ...DailyRow
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment DailyRow on DailyStanding {
  rank
  player {
    id
    name
  }
  points
  played
  elapsedMs
}`) as unknown as TypedDocumentString<DailyStandingsQuery, DailyStandingsQueryVariables>;
export const DailyStandingDocument = /*#__PURE__*/ new TypedDocumentString(`
    query DailyStanding($id: ID!, $period: String!, $game: String) {
  player(id: $id) {
    dailyStanding(game: $game, period: $period) {
      ...DailyRow
    }
  }
}
    fragment DailyRow on DailyStanding {
  rank
  player {
    id
    name
  }
  points
  played
  elapsedMs
}`) as unknown as TypedDocumentString<DailyStandingQuery, DailyStandingQueryVariables>;
export const DailyStandingsChangedDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription DailyStandingsChanged($period: String!, $game: String) {
  dailyStandingsChanged(game: $game, period: $period, first: 100) {
    rank
  }
}
    `) as unknown as TypedDocumentString<
  DailyStandingsChangedSubscription,
  DailyStandingsChangedSubscriptionVariables
>;
export const PlayDailyDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation PlayDaily($input: PlayDailyInput!) {
  playDaily(input: $input) {
    contest {
      ...Contest
    }
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Contest on Contest {
  __typename
  ...Versioned
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
  }
  league
  dailyDate
  tournamentId
  finishedAt
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    rank
    seat
  }
}
fragment Turn on Turn {
  seat
  playerName
  status
  secret {
    ...Secret
  }
  attempts {
    guess
    hint {
      ...Hint
    }
  }
  attemptsLeft
  deadline
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<PlayDailyMutation, PlayDailyMutationVariables>;
export const CreatePlayerDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation CreatePlayer($input: CreatePlayerInput!) {
  createPlayer(input: $input) {
    player {
      id
      name
    }
    key
  }
}
    `) as unknown as TypedDocumentString<CreatePlayerMutation, CreatePlayerMutationVariables>;
export const RenamePlayerDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation RenamePlayer($input: RenamePlayerInput!) {
  renamePlayer(input: $input) {
    player {
      name
    }
  }
}
    `) as unknown as TypedDocumentString<RenamePlayerMutation, RenamePlayerMutationVariables>;
export const ReplacePlayerKeyDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation ReplacePlayerKey($input: ReplacePlayerKeyInput!) {
  replacePlayerKey(input: $input) {
    key
  }
}
    `) as unknown as TypedDocumentString<ReplacePlayerKeyMutation, ReplacePlayerKeyMutationVariables>;
export const DeletePlayerDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation DeletePlayer {
  deletePlayer {
    id
  }
}
    `) as unknown as TypedDocumentString<DeletePlayerMutation, DeletePlayerMutationVariables>;
export const MyDataDocument = /*#__PURE__*/ new TypedDocumentString(`
    query MyData {
  me {
    data
  }
}
    `) as unknown as TypedDocumentString<MyDataQuery, MyDataQueryVariables>;
export const WholeTournamentDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription WholeTournament($id: ID!) {
  tournament: tournamentUpdated(id: $id, untilDeleted: true) {
    ...Tournament
    standings {
      ...TournamentRow
    }
  }
}
    fragment Tournament on Tournament {
  id
  name
  game
  status
  entryOpen
  turnSeconds
  entrantCount
  scoringFailed
  rounds {
    number
    rulesVersion
    status
    closesAt
  }
}
fragment RoundResult on RoundResult {
  round
  gameId
  status
  attemptCount
  points
}
fragment TournamentRow on TournamentStanding {
  rank
  entrant
  name
  reissued
  points
  elapsedMs
  latestResult {
    ...RoundResult
  }
}`) as unknown as TypedDocumentString<WholeTournamentSubscription, WholeTournamentSubscriptionVariables>;
export const EntrantTournamentDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription EntrantTournament($id: ID!, $entrant: Int!) {
  tournament: tournamentUpdated(id: $id, untilDeleted: true) {
    ...Tournament
    standings(top: 10) {
      ...TournamentRow
    }
    own: standing(entrant: $entrant) {
      ...TournamentRow
      results {
        ...RoundResult
      }
    }
  }
}
    fragment Tournament on Tournament {
  id
  name
  game
  status
  entryOpen
  turnSeconds
  entrantCount
  scoringFailed
  rounds {
    number
    rulesVersion
    status
    closesAt
  }
}
fragment RoundResult on RoundResult {
  round
  gameId
  status
  attemptCount
  points
}
fragment TournamentRow on TournamentStanding {
  rank
  entrant
  name
  reissued
  points
  elapsedMs
  latestResult {
    ...RoundResult
  }
}`) as unknown as TypedDocumentString<EntrantTournamentSubscription, EntrantTournamentSubscriptionVariables>;
export const TournamentRoleDocument = /*#__PURE__*/ new TypedDocumentString(`
    query TournamentRole($id: ID!) {
  tournamentRole(tournamentId: $id) {
    isOrganiser
    joinCode
    entrant
  }
}
    `) as unknown as TypedDocumentString<TournamentRoleQuery, TournamentRoleQueryVariables>;
export const TurnDeadlineDocument = /*#__PURE__*/ new TypedDocumentString(`
    query TurnDeadline($gameId: ID!) {
  match(id: $gameId) {
    deadline
  }
  contest(id: $gameId) {
    gameId
    turns {
      deadline
    }
  }
}
    `) as unknown as TypedDocumentString<TurnDeadlineQuery, TurnDeadlineQueryVariables>;
export const MyTournamentsDocument = /*#__PURE__*/ new TypedDocumentString(`
    query MyTournaments {
  me {
    tournaments {
      id
      name
      status
      rounds {
        number
        rulesVersion
        status
        closesAt
      }
    }
  }
}
    `) as unknown as TypedDocumentString<MyTournamentsQuery, MyTournamentsQueryVariables>;
export const TournamentTableDocument = /*#__PURE__*/ new TypedDocumentString(`
    query TournamentTable($id: ID!) {
  tournament(id: $id) {
    rounds {
      number
    }
    standings {
      rank
      entrant
      name
      reissued
      points
      elapsedMs
      results {
        round
        points
      }
    }
  }
}
    `) as unknown as TypedDocumentString<TournamentTableQuery, TournamentTableQueryVariables>;
export const TournamentTranscriptDocument = /*#__PURE__*/ new TypedDocumentString(`
    query TournamentTranscript($id: ID!) {
  tournamentTranscript(tournamentId: $id)
}
    `) as unknown as TypedDocumentString<TournamentTranscriptQuery, TournamentTranscriptQueryVariables>;
export const CreateTournamentDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation CreateTournament($input: CreateTournamentInput!) {
  createTournament(input: $input) {
    tournament {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<CreateTournamentMutation, CreateTournamentMutationVariables>;
export const JoinTournamentDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation JoinTournament($input: JoinTournamentInput!) {
  joinTournament(input: $input) {
    entrant
    tournament {
      id
      standings {
        entrant
        name
      }
    }
  }
}
    `) as unknown as TypedDocumentString<JoinTournamentMutation, JoinTournamentMutationVariables>;
export const PlayRoundDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation PlayRound($input: RoundInput!) {
  playRound(input: $input) {
    contest {
      ...Contest
    }
  }
}
    fragment Versioned on Game {
  gameId
  version
  headHash
  receipt
  status
  playerNames
  listed
  ranked
}
fragment Contest on Contest {
  __typename
  ...Versioned
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
  }
  league
  dailyDate
  tournamentId
  finishedAt
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    rank
    seat
  }
}
fragment Turn on Turn {
  seat
  playerName
  status
  secret {
    ...Secret
  }
  attempts {
    guess
    hint {
      ...Hint
    }
  }
  attemptsLeft
  deadline
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<PlayRoundMutation, PlayRoundMutationVariables>;
export const SetEntryOpenDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation SetEntryOpen($input: SetEntryOpenInput!) {
  setEntryOpen(input: $input) {
    __typename
  }
}
    `) as unknown as TypedDocumentString<SetEntryOpenMutation, SetEntryOpenMutationVariables>;
export const RenameEntrantDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation RenameEntrant($input: RenameEntrantInput!) {
  renameEntrant(input: $input) {
    __typename
  }
}
    `) as unknown as TypedDocumentString<RenameEntrantMutation, RenameEntrantMutationVariables>;
export const RemoveEntrantDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation RemoveEntrant($input: EntrantInput!) {
  removeEntrant(input: $input) {
    __typename
  }
}
    `) as unknown as TypedDocumentString<RemoveEntrantMutation, RemoveEntrantMutationVariables>;
export const ReissueEntryDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation ReissueEntry($input: EntrantInput!) {
  reissueEntry(input: $input) {
    code
  }
}
    `) as unknown as TypedDocumentString<ReissueEntryMutation, ReissueEntryMutationVariables>;
export const OpenRoundDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation OpenRound($input: OpenRoundInput!) {
  openRound(input: $input) {
    __typename
  }
}
    `) as unknown as TypedDocumentString<OpenRoundMutation, OpenRoundMutationVariables>;
export const CloseRoundDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation CloseRound($input: RoundInput!) {
  closeRound(input: $input) {
    __typename
  }
}
    `) as unknown as TypedDocumentString<CloseRoundMutation, CloseRoundMutationVariables>;
export const FinishTournamentDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation FinishTournament($input: TournamentInput!) {
  finishTournament(input: $input) {
    __typename
  }
}
    `) as unknown as TypedDocumentString<FinishTournamentMutation, FinishTournamentMutationVariables>;
export const DeleteTournamentDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation DeleteTournament($input: TournamentInput!) {
  deleteTournament(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<DeleteTournamentMutation, DeleteTournamentMutationVariables>;
