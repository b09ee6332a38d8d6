// Generated from src/lib/client/*.graphql by `npm run generate`. Do not edit.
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

export type FeedScope = 'LISTED' | 'ALL';

export type GameKind = 'CONTEST' | 'DUEL' | 'MATCH' | 'PAIRS';

export type GameStatus = 'IN_PROGRESS' | 'FINISHED';

export type SecretSource = 'RANDOM' | 'SEEDED' | 'PRESET';

export type GameFilter = {
  readonly kind?: GameKind | null | undefined;
  readonly status?: GameStatus | null | undefined;
  readonly league?: string | null | undefined;
  readonly playerName?: string | null | undefined;
  readonly createdAfter?: string | null | undefined;
  readonly createdBefore?: string | null | undefined;
  readonly game?: string | null | undefined;
};

export type SetHiddenInput = {
  readonly id: string;
  readonly hidden: boolean;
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

export type LeaderboardEntryFragment = {
  readonly rank: number;
  readonly gameId: string;
  readonly seat: number;
  readonly playerName: string;
  readonly attemptCount: number;
  readonly elapsedMs: number;
  readonly solvedAt: string;
};

export type ContestQueryVariables = Exact<{
  gameId: string;
  atVersion?: number | null | undefined;
}>;

export type ContestQuery = { readonly contest: ContestFragment | null };

export type DuelQueryVariables = Exact<{
  gameId: string;
  atVersion?: number | null | undefined;
}>;

export type DuelQuery = { readonly duel: DuelFragment | null };

export type PairsQueryVariables = Exact<{
  gameId: string;
  atVersion?: number | null | undefined;
}>;

export type PairsQuery = { readonly pairs: PairsFragment | null };

export type HintHistoryQueryVariables = Exact<{
  gameId: string;
  seat?: number | null | undefined;
}>;

export type HintHistoryQuery = {
  readonly hintHistory: ReadonlyArray<
    { readonly seat: number; readonly playerName: string } & AttemptFragment
  > | null;
};

export type RankingQueryVariables = Exact<{
  gameId: string;
}>;

export type RankingQuery = { readonly ranking: ReadonlyArray<StandingFragment> | null };

export type EventsQueryVariables = Exact<{
  gameId: string;
  afterVersion?: number;
}>;

export type EventsQuery = {
  readonly events: ReadonlyArray<
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
      }
    | {
        readonly gameId: string;
        readonly version: number;
        readonly type: string;
        readonly occurredAt: string;
        readonly data: unknown;
        readonly previousHash: string | null;
        readonly hash: string;
      }
  > | null;
};

export type ViewerQueryVariables = Exact<{
  gameId: string;
  token?: string | null | undefined;
}>;

export type ViewerQuery = {
  readonly viewer: { readonly isHost: boolean; readonly seats: ReadonlyArray<number> } | null;
};

export type SeatedPlayersQueryVariables = Exact<{
  gameId: string;
}>;

export type SeatedPlayersQuery = {
  readonly seatedPlayers: ReadonlyArray<{ readonly id: string; readonly name: string } | null> | null;
};

export type AuditQueryVariables = Exact<{
  gameId: string;
  receipt?: string | null | undefined;
}>;

export type AuditQuery = {
  readonly audit: {
    readonly valid: boolean;
    readonly complete: boolean;
    readonly eventCount: number;
    readonly headHash: string;
    readonly findings: ReadonlyArray<{
      readonly check: AuditCheck;
      readonly version: number | null;
      readonly summary: string;
      readonly message: string;
    }>;
  } | null;
};

export type ReviewQueryVariables = Exact<{
  gameId: string;
  seat?: number;
}>;

export type ReviewQuery = {
  readonly review: ReadonlyArray<{
    readonly number: number;
    readonly guess: string;
    readonly wasPossible: boolean;
    readonly candidatesBefore: number;
    readonly candidatesAfter: number;
    readonly expectedBits: number;
    readonly actualBits: number;
    readonly bestGuess: string;
    readonly bestExpectedBits: number;
  }> | null;
};

export type GamesQueryVariables = Exact<{
  filter?: GameFilter | null | undefined;
  first?: number;
  after?: string | null | undefined;
}>;

export type GamesQuery = {
  readonly games: {
    readonly nodes: ReadonlyArray<
      Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment
    >;
    readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  };
};

export type LeaderboardQueryVariables = Exact<{
  league?: string | null | undefined;
  since?: string | null | undefined;
  playerName?: string | null | undefined;
  first?: number;
  after?: string | null | undefined;
}>;

export type LeaderboardQuery = {
  readonly leaderboard: {
    readonly nodes: ReadonlyArray<LeaderboardEntryFragment>;
    readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  };
};

export type StatisticsQueryVariables = Exact<{
  playerName?: string | null | undefined;
}>;

export type StatisticsQuery = {
  readonly statistics: {
    readonly contestTurns: number;
    readonly solvedByAttempts: ReadonlyArray<number>;
    readonly duels: number;
    readonly duelsWonByPlayer: number;
    readonly pairsGames: number;
    readonly pairsWon: number;
  };
};

export type ServerTimeQueryVariables = Exact<{ [key: string]: never }>;

export type ServerTimeQuery = { readonly serverTime: string };

export type MyDataQueryVariables = Exact<{ [key: string]: never }>;

export type MyDataQuery = { readonly me: { readonly data: unknown } | null };

export type GameUpdatedSubscriptionVariables = Exact<{
  gameId: string;
}>;

export type GameUpdatedSubscription = {
  readonly gameUpdated:
    Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

export type RankingChangedSubscriptionVariables = Exact<{
  gameId: string;
}>;

export type RankingChangedSubscription = { readonly rankingChanged: ReadonlyArray<StandingFragment> };

export type RematchOfferedSubscriptionVariables = Exact<{
  gameId: string;
}>;

export type RematchOfferedSubscription = { readonly rematchOffered: ContestFragment };

export type GamesUpdatedSubscriptionVariables = Exact<{
  filter?: GameFilter | null | undefined;
}>;

export type GamesUpdatedSubscription = {
  readonly gamesUpdated: {
    readonly gameId: string;
    readonly game:
      Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment | null;
  };
};

export type LobbyChangedSubscriptionVariables = Exact<{ [key: string]: never }>;

export type LobbyChangedSubscription = {
  readonly lobbyChanged:
    Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

export type LeaderboardChangedSubscriptionVariables = Exact<{
  league?: string | null | undefined;
  first?: number;
}>;

export type LeaderboardChangedSubscription = {
  readonly leaderboardChanged: ReadonlyArray<LeaderboardEntryFragment>;
};

export type MatchFragment = {
  readonly __typename: 'Match';
  readonly secret: unknown;
  readonly ending: MatchEnding | null;
} & MatchPlayFragment;

export type MatchAmongGamesFragment = {
  readonly __typename: 'Match';
  readonly matchSecret: unknown;
  readonly matchEnding: MatchEnding | null;
} & MatchPlayFragment;

export type MatchPlayFragment = {
  readonly game: string;
  readonly rulesVersion: number;
  readonly seedCommitment: string;
  readonly started: boolean;
  readonly state: unknown;
  readonly toMove: ReadonlyArray<number>;
  readonly points: ReadonlyArray<number> | null;
  readonly deadline: string | null;
  readonly dailyDate: string | null;
  readonly tournamentId: string | null;
} & AnyGame_Match_Fragment;

export type GameDefinitionFragment = {
  readonly name: string;
  readonly version: number;
  readonly title: string;
  readonly description: string | null;
  readonly minSeats: number;
  readonly maxSeats: number;
  readonly moves: ReadonlyArray<{
    readonly name: string;
    readonly hidden: boolean;
    readonly jsonSchema: unknown;
  }>;
};

export type PlayedFragment = { readonly view: unknown; readonly match: MatchFragment };

export type GameDefinitionsQueryVariables = Exact<{ [key: string]: never }>;

export type GameDefinitionsQuery = { readonly gameDefinitions: ReadonlyArray<GameDefinitionFragment> };

export type MatchQueryVariables = Exact<{
  gameId: string;
  atVersion?: number | null | undefined;
  lastLines?: number;
}>;

export type MatchQuery = {
  readonly match: ({ readonly story: ReadonlyArray<string> } & MatchFragment) | null;
};

export type SeedCommitmentQueryVariables = Exact<{
  gameId: string;
}>;

export type SeedCommitmentQuery = {
  readonly match: { readonly gameId: string; readonly seedCommitment: string } | null;
};

export type MatchViewQueryVariables = Exact<{
  gameId: string;
  token?: string | null | undefined;
}>;

export type MatchViewQuery = { readonly matchView: unknown };

export type MatchViewChangedSubscriptionVariables = Exact<{
  gameId: string;
  token?: string | null | undefined;
}>;

export type MatchViewChangedSubscription = { readonly matchViewChanged: unknown };

export type CreateMatchMutationVariables = Exact<{
  input: CreateMatchInput;
}>;

export type CreateMatchMutation = {
  readonly reply: { readonly token: string; readonly inviteCode: string; readonly match: MatchFragment };
};

export type JoinMatchMutationVariables = Exact<{
  input: JoinMatchInput;
}>;

export type JoinMatchMutation = {
  readonly reply: { readonly seat: number; readonly token: string; readonly match: MatchFragment };
};

export type StartMatchMutationVariables = Exact<{
  input: StartMatchInput;
}>;

export type StartMatchMutation = { readonly reply: PlayedFragment };

export type MakeMoveMutationVariables = Exact<{
  input: MakeMoveInput;
}>;

export type MakeMoveMutation = { readonly reply: PlayedFragment };

export type ResignMatchMutationVariables = Exact<{
  input: ResignMatchInput;
}>;

export type ResignMatchMutation = { readonly reply: PlayedFragment };

export type PlayDailyMatchMutationVariables = Exact<{
  input: PlayDailyMatchInput;
}>;

export type PlayDailyMatchMutation = { readonly reply: PlayedFragment };

export type PlayRoundMatchMutationVariables = Exact<{
  input: RoundInput;
}>;

export type PlayRoundMatchMutation = { readonly reply: PlayedFragment };

type Game_Contest_Fragment = ContestFragment;

type Game_Duel_Fragment = DuelFragment;

type Game_Match_Fragment = MatchAmongGamesFragment;

type Game_Pairs_Fragment = PairsFragment;

export type GameFragment =
  Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;

type AnyGame_Contest_Fragment = {
  readonly gameId: string;
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly listed: boolean;
  readonly ranked: boolean;
  readonly secretSource: SecretSource;
  readonly version: number;
  readonly headHash: string;
  readonly receipt: string;
  readonly createdAt: string;
  readonly finishedAt: string | null;
  readonly expiresAt: string | null;
};

type AnyGame_Duel_Fragment = {
  readonly gameId: string;
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly listed: boolean;
  readonly ranked: boolean;
  readonly secretSource: SecretSource;
  readonly version: number;
  readonly headHash: string;
  readonly receipt: string;
  readonly createdAt: string;
  readonly finishedAt: string | null;
  readonly expiresAt: string | null;
};

type AnyGame_Match_Fragment = {
  readonly gameId: string;
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly listed: boolean;
  readonly ranked: boolean;
  readonly secretSource: SecretSource;
  readonly version: number;
  readonly headHash: string;
  readonly receipt: string;
  readonly createdAt: string;
  readonly finishedAt: string | null;
  readonly expiresAt: string | null;
};

type AnyGame_Pairs_Fragment = {
  readonly gameId: string;
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly listed: boolean;
  readonly ranked: boolean;
  readonly secretSource: SecretSource;
  readonly version: number;
  readonly headHash: string;
  readonly receipt: string;
  readonly createdAt: string;
  readonly finishedAt: string | null;
  readonly expiresAt: string | null;
};

export type AnyGameFragment =
  AnyGame_Contest_Fragment | AnyGame_Duel_Fragment | AnyGame_Match_Fragment | AnyGame_Pairs_Fragment;

export type ContestFragment = {
  readonly __typename: 'Contest';
  readonly league: string | null;
  readonly dailyDate: string | null;
  readonly tournamentId: string | null;
  readonly currentSeat: number | null;
  readonly rules: {
    readonly maxAttempts: number;
    readonly order: TurnOrder;
    readonly allowRepeatsInGuess: boolean;
    readonly turnSeconds: number | null;
    readonly checkMode: boolean;
  };
  readonly turns: ReadonlyArray<TurnFragment>;
  readonly ranking: ReadonlyArray<StandingFragment>;
} & AnyGame_Contest_Fragment;

export type TurnFragment = {
  readonly seat: number;
  readonly playerName: string;
  readonly status: TurnStatus;
  readonly attemptsLeft: number;
  readonly startedAt: string | null;
  readonly deadline: string | null;
  readonly elapsedMs: number | null;
  readonly secret: SecretFragment;
  readonly attempts: ReadonlyArray<AttemptFragment>;
};

export type AttemptFragment = {
  readonly number: number;
  readonly guess: string;
  readonly madeAt: string;
  readonly hint: HintFragment | null;
};

export type StandingFragment = {
  readonly rank: number | null;
  readonly seat: number;
  readonly playerName: string;
  readonly status: TurnStatus;
  readonly attemptCount: number;
  readonly elapsedMs: number | null;
};

export type SeatFragment = {
  readonly seat: number;
  readonly playerName: string;
  readonly token: string;
  readonly secret: string | null;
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
} & AnyGame_Duel_Fragment;

export type DuelGuessFragment = {
  readonly round: number;
  readonly guess: string;
  readonly hint: HintFragment | null;
};

export type PairsFragment = {
  readonly __typename: 'Pairs';
  readonly board: ReadonlyArray<ReadonlyArray<number>>;
  readonly guessesLeft: number;
  readonly outcome: PairsOutcome | null;
  readonly rules: { readonly maxGuesses: number };
  readonly revealed: ReadonlyArray<CellFragment>;
  readonly match: ReadonlyArray<CellFragment> | null;
  readonly secret: SecretFragment;
} & AnyGame_Pairs_Fragment;

export type CellFragment = { readonly row: number; readonly column: number; readonly value: number };

export type HintFragment = {
  readonly correct: number;
  readonly misplaced: number;
  readonly wrong: number;
  readonly cwp: string;
  readonly plusMinus: string;
};

export type SecretFragment = {
  readonly commitment: string;
  readonly value: string | null;
  readonly salt: string | null;
};

export type FeedEntryFragment = {
  readonly cursor: string;
  readonly position: number;
  readonly streamId: string;
  readonly streamType: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly metadata: unknown;
};

export type PlayerFragment = {
  readonly id: string;
  readonly name: string;
  readonly createdAt: string;
  readonly streak: { readonly current: number; readonly longest: number };
};

export type DailyStandingFragment = {
  readonly rank: number;
  readonly points: number;
  readonly played: number;
  readonly elapsedMs: number;
  readonly player: { readonly id: string; readonly name: string };
};

export type DailyResultFragment = {
  readonly date: string;
  readonly gameId: string;
  readonly status: TurnStatus;
  readonly attemptCount: number;
  readonly points: number;
};

export type DailiesQueryVariables = Exact<{
  id: string;
  period: string;
  game?: string | null | undefined;
}>;

export type DailiesQuery = {
  readonly player: { readonly dailies: ReadonlyArray<DailyResultFragment> } | null;
};

export type MeQueryVariables = Exact<{ [key: string]: never }>;

export type MeQuery = { readonly me: { readonly player: PlayerFragment } | null };

export type MyGamesQueryVariables = Exact<{
  status?: GameStatus | null | undefined;
  first?: number;
  after?: string | null | undefined;
}>;

export type MyGamesQuery = {
  readonly me: {
    readonly games: {
      readonly nodes: ReadonlyArray<
        Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment
      >;
      readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
    };
  } | null;
};

export type PlayerQueryVariables = Exact<{
  id: string;
}>;

export type PlayerQuery = { readonly player: PlayerFragment | null };

export type DailyStandingQueryVariables = Exact<{
  id: string;
  period: string;
  game?: string | null | undefined;
}>;

export type DailyStandingQuery = {
  readonly player: { readonly dailyStanding: DailyStandingFragment | null } | null;
};

export type DailyStandingsQueryVariables = Exact<{
  period: string;
  game?: string | null | undefined;
  first?: number;
  after?: string | null | undefined;
}>;

export type DailyStandingsQuery = {
  readonly dailyStandings: {
    readonly nodes: ReadonlyArray<DailyStandingFragment>;
    readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  };
};

export type DailyStandingsChangedSubscriptionVariables = Exact<{
  period: string;
  game?: string | null | undefined;
  first?: number;
}>;

export type DailyStandingsChangedSubscription = {
  readonly dailyStandingsChanged: ReadonlyArray<DailyStandingFragment>;
};

export type GameQueryVariables = Exact<{
  gameId: string;
  atVersion?: number | null | undefined;
}>;

export type GameQuery = {
  readonly game:
    Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment | null;
};

export type TranscriptQueryVariables = Exact<{
  gameId: string;
}>;

export type TranscriptQuery = { readonly transcript: unknown };

export type ServerVersionQueryVariables = Exact<{ [key: string]: never }>;

export type ServerVersionQuery = { readonly serverVersion: string };

export type FeedPageQueryVariables = Exact<{
  scope: FeedScope;
  after?: string | null | undefined;
}>;

export type FeedPageQuery = {
  readonly feed: {
    readonly endCursor: string;
    readonly hasNextPage: boolean;
    readonly entries: ReadonlyArray<FeedEntryFragment>;
  };
};

export type FeedSubscriptionVariables = Exact<{
  scope: FeedScope;
  after?: string | null | undefined;
}>;

export type FeedSubscription = { readonly feed: FeedEntryFragment };

type GameEvent_PlayersRegistered_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

type GameEvent_PlayerJoined_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

type GameEvent_TurnStarted_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

type GameEvent_GuessSubmitted_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

type GameEvent_TurnEnded_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

type GameEvent_ContestEnded_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

type GameEvent_DuelStarted_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

type GameEvent_ComputerGuessed_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

type GameEvent_PlayerAnswered_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

type GameEvent_PlayerGuessed_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

type GameEvent_HintsCorrected_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

type GameEvent_DuelEnded_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

type GameEvent_MatchEvent_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

type GameEvent_PairsStarted_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

type GameEvent_CellRevealed_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

type GameEvent_PairsEnded_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Match_Fragment | Game_Pairs_Fragment;
};

export type GameEventFragment =
  | GameEvent_PlayersRegistered_Fragment
  | GameEvent_PlayerJoined_Fragment
  | GameEvent_TurnStarted_Fragment
  | GameEvent_GuessSubmitted_Fragment
  | GameEvent_TurnEnded_Fragment
  | GameEvent_ContestEnded_Fragment
  | GameEvent_DuelStarted_Fragment
  | GameEvent_ComputerGuessed_Fragment
  | GameEvent_PlayerAnswered_Fragment
  | GameEvent_PlayerGuessed_Fragment
  | GameEvent_HintsCorrected_Fragment
  | GameEvent_DuelEnded_Fragment
  | GameEvent_MatchEvent_Fragment
  | GameEvent_PairsStarted_Fragment
  | GameEvent_CellRevealed_Fragment
  | GameEvent_PairsEnded_Fragment;

export type GameEventsSubscriptionVariables = Exact<{
  gameId: string;
  afterVersion: number;
}>;

export type GameEventsSubscription = {
  readonly gameEvents:
    | GameEvent_PlayersRegistered_Fragment
    | GameEvent_PlayerJoined_Fragment
    | GameEvent_TurnStarted_Fragment
    | GameEvent_GuessSubmitted_Fragment
    | GameEvent_TurnEnded_Fragment
    | GameEvent_ContestEnded_Fragment
    | GameEvent_DuelStarted_Fragment
    | GameEvent_ComputerGuessed_Fragment
    | GameEvent_PlayerAnswered_Fragment
    | GameEvent_PlayerGuessed_Fragment
    | GameEvent_HintsCorrected_Fragment
    | GameEvent_DuelEnded_Fragment
    | GameEvent_MatchEvent_Fragment
    | GameEvent_PairsStarted_Fragment
    | GameEvent_CellRevealed_Fragment
    | GameEvent_PairsEnded_Fragment;
};

export type RegisterPlayersMutationVariables = Exact<{
  input: RegisterPlayersInput;
}>;

export type RegisterPlayersMutation = {
  readonly reply: {
    readonly hostToken: string;
    readonly inviteCode: string;
    readonly contest: ContestFragment;
    readonly seats: ReadonlyArray<SeatFragment>;
  };
};

export type JoinContestMutationVariables = Exact<{
  input: JoinContestInput;
}>;

export type JoinContestMutation = {
  readonly reply: { readonly contest: ContestFragment; readonly seat: SeatFragment };
};

export type StartTurnMutationVariables = Exact<{
  input: TurnInput;
}>;

export type StartTurnMutation = {
  readonly reply: { readonly contest: ContestFragment; readonly turn: TurnFragment };
};

export type SubmitGuessMutationVariables = Exact<{
  input: SubmitGuessInput;
}>;

export type SubmitGuessMutation = {
  readonly reply: {
    readonly message: string;
    readonly attempt: AttemptFragment;
    readonly turn: TurnFragment;
    readonly contest: ContestFragment;
  };
};

export type ForfeitTurnMutationVariables = Exact<{
  input: TurnInput;
}>;

export type ForfeitTurnMutation = {
  readonly reply: { readonly contest: ContestFragment; readonly turn: TurnFragment };
};

export type OfferRematchMutationVariables = Exact<{
  input: OfferRematchInput;
}>;

export type OfferRematchMutation = { readonly reply: { readonly contest: ContestFragment } };

export type StartDuelMutationVariables = Exact<{
  input: StartDuelInput;
}>;

export type StartDuelMutation = { readonly reply: { readonly token: string; readonly duel: DuelFragment } };

export type AnswerDuelGuessMutationVariables = Exact<{
  input: AnswerDuelGuessInput;
}>;

export type AnswerDuelGuessMutation = {
  readonly reply: { readonly message: string; readonly duel: DuelFragment };
};

export type SubmitDuelGuessMutationVariables = Exact<{
  input: SubmitDuelGuessInput;
}>;

export type SubmitDuelGuessMutation = {
  readonly reply: { readonly message: string; readonly duel: DuelFragment };
};

export type CorrectDuelHintsMutationVariables = Exact<{
  input: CorrectDuelHintsInput;
}>;

export type CorrectDuelHintsMutation = {
  readonly reply: { readonly message: string; readonly duel: DuelFragment };
};

export type ResignDuelMutationVariables = Exact<{
  input: ResignDuelInput;
}>;

export type ResignDuelMutation = {
  readonly reply: { readonly message: string; readonly duel: DuelFragment };
};

export type StartPairsMutationVariables = Exact<{
  input: StartPairsInput;
}>;

export type StartPairsMutation = {
  readonly reply: { readonly token: string; readonly pairs: PairsFragment };
};

export type RevealCellMutationVariables = Exact<{
  input: RevealCellInput;
}>;

export type RevealCellMutation = {
  readonly reply: { readonly message: string; readonly cell: CellFragment; readonly pairs: PairsFragment };
};

export type CreatePlayerMutationVariables = Exact<{
  input: CreatePlayerInput;
}>;

export type CreatePlayerMutation = {
  readonly reply: { readonly key: string; readonly player: { readonly id: string; readonly name: string } };
};

export type RenamePlayerMutationVariables = Exact<{
  input: RenamePlayerInput;
}>;

export type RenamePlayerMutation = {
  readonly reply: { readonly player: { readonly id: string; readonly name: string } };
};

export type ReplacePlayerKeyMutationVariables = Exact<{
  input: ReplacePlayerKeyInput;
}>;

export type ReplacePlayerKeyMutation = {
  readonly reply: { readonly key: string; readonly player: { readonly id: string; readonly name: string } };
};

export type DeletePlayerMutationVariables = Exact<{ [key: string]: never }>;

export type DeletePlayerMutation = { readonly reply: { readonly id: string } };

export type PlayDailyMutationVariables = Exact<{
  input: PlayDailyInput;
}>;

export type PlayDailyMutation = { readonly reply: { readonly contest: ContestFragment } };

export type SetHiddenMutationVariables = Exact<{
  input: SetHiddenInput;
}>;

export type SetHiddenMutation = { readonly reply: { readonly id: string; readonly hidden: boolean } };

export type TournamentOutlineFragment = {
  readonly id: string;
  readonly name: string;
  readonly game: string | null;
  readonly status: GameStatus;
  readonly entryOpen: boolean;
  readonly turnSeconds: number;
  readonly entrantCount: number;
  readonly rounds: ReadonlyArray<{
    readonly number: number;
    readonly status: RoundStatus;
    readonly openedAt: string;
    readonly closesAt: string;
  }>;
};

export type TournamentStandingFragment = {
  readonly rank: number;
  readonly entrant: number;
  readonly name: string;
  readonly reissued: boolean;
  readonly points: number;
  readonly elapsedMs: number;
  readonly results: ReadonlyArray<{
    readonly round: number;
    readonly gameId: string;
    readonly status: TurnStatus;
    readonly attemptCount: number;
    readonly elapsedMs: number | null;
    readonly points: number;
  }>;
};

export type TournamentFragment = {
  readonly scoringFailed: boolean;
  readonly standings: ReadonlyArray<TournamentStandingFragment>;
} & TournamentOutlineFragment;

export type TournamentQueryVariables = Exact<{
  id: string;
}>;

export type TournamentQuery = { readonly tournament: TournamentFragment | null };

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

export type MyTournamentsQueryVariables = Exact<{ [key: string]: never }>;

export type MyTournamentsQuery = {
  readonly me: { readonly tournaments: ReadonlyArray<TournamentOutlineFragment> } | null;
};

export type TournamentTranscriptQueryVariables = Exact<{
  id: string;
}>;

export type TournamentTranscriptQuery = { readonly tournamentTranscript: unknown };

export type ErasureQueryVariables = Exact<{
  id: string;
}>;

export type ErasureQuery = {
  readonly erasure: { readonly erasedAt: string; readonly version: number; readonly headHash: string } | null;
};

export type TournamentUpdatedSubscriptionVariables = Exact<{
  id: string;
}>;

export type TournamentUpdatedSubscription = { readonly tournamentUpdated: TournamentFragment };

export type CreateTournamentMutationVariables = Exact<{
  input: CreateTournamentInput;
}>;

export type CreateTournamentMutation = {
  readonly reply: { readonly joinCode: string; readonly tournament: TournamentOutlineFragment };
};

export type JoinTournamentMutationVariables = Exact<{
  input: JoinTournamentInput;
}>;

export type JoinTournamentMutation = {
  readonly reply: { readonly entrant: number; readonly tournament: TournamentOutlineFragment };
};

export type PlayRoundMutationVariables = Exact<{
  input: RoundInput;
}>;

export type PlayRoundMutation = { readonly reply: { readonly contest: ContestFragment } };

export type SetEntryOpenMutationVariables = Exact<{
  input: SetEntryOpenInput;
}>;

export type SetEntryOpenMutation = { readonly reply: { readonly tournament: TournamentOutlineFragment } };

export type RenameEntrantMutationVariables = Exact<{
  input: RenameEntrantInput;
}>;

export type RenameEntrantMutation = {
  readonly reply: { readonly entrant: number; readonly tournament: TournamentOutlineFragment };
};

export type RemoveEntrantMutationVariables = Exact<{
  input: EntrantInput;
}>;

export type RemoveEntrantMutation = { readonly reply: { readonly tournament: TournamentOutlineFragment } };

export type ReissueEntryMutationVariables = Exact<{
  input: EntrantInput;
}>;

export type ReissueEntryMutation = {
  readonly reply: { readonly code: string; readonly tournament: TournamentOutlineFragment };
};

export type OpenRoundMutationVariables = Exact<{
  input: OpenRoundInput;
}>;

export type OpenRoundMutation = { readonly reply: { readonly tournament: TournamentOutlineFragment } };

export type CloseRoundMutationVariables = Exact<{
  input: RoundInput;
}>;

export type CloseRoundMutation = { readonly reply: { readonly tournament: TournamentOutlineFragment } };

export type FinishTournamentMutationVariables = Exact<{
  input: TournamentInput;
}>;

export type FinishTournamentMutation = { readonly reply: { readonly tournament: TournamentOutlineFragment } };

export type DeleteTournamentMutationVariables = Exact<{
  input: TournamentInput;
}>;

export type DeleteTournamentMutation = { readonly reply: { readonly id: string } };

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
export const LeaderboardEntryFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment LeaderboardEntry on LeaderboardEntry {
  rank
  gameId
  seat
  playerName
  attemptCount
  elapsedMs
  solvedAt
}
    `,
  { fragmentName: 'LeaderboardEntry' },
) as unknown as TypedDocumentString<LeaderboardEntryFragment, unknown>;
export const GameDefinitionFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment GameDefinition on GameDefinition {
  name
  version
  title
  description
  minSeats
  maxSeats
  moves {
    name
    hidden
    jsonSchema
  }
}
    `,
  { fragmentName: 'GameDefinition' },
) as unknown as TypedDocumentString<GameDefinitionFragment, unknown>;
export const AnyGameFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
    `,
  { fragmentName: 'AnyGame' },
) as unknown as TypedDocumentString<AnyGameFragment, unknown>;
export const MatchPlayFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}`,
  { fragmentName: 'MatchPlay' },
) as unknown as TypedDocumentString<MatchPlayFragment, unknown>;
export const MatchFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Match on Match {
  __typename
  ...MatchPlay
  secret
  ending
}
    fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}`,
  { fragmentName: 'Match' },
) as unknown as TypedDocumentString<MatchFragment, unknown>;
export const PlayedFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Played on MatchPayload {
  match {
    ...Match
  }
  view
}
    fragment Match on Match {
  __typename
  ...MatchPlay
  secret
  ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}`,
  { fragmentName: 'Played' },
) as unknown as TypedDocumentString<PlayedFragment, unknown>;
export const SeatFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Seat on SeatToken {
  seat
  playerName
  token
  secret
}
    `,
  { fragmentName: 'Seat' },
) as unknown as TypedDocumentString<SeatFragment, unknown>;
export const FeedEntryFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment FeedEntry on FeedEntry {
  cursor
  position
  streamId
  streamType
  version
  type
  occurredAt
  data
  previousHash
  hash
  metadata
}
    `,
  { fragmentName: 'FeedEntry' },
) as unknown as TypedDocumentString<FeedEntryFragment, unknown>;
export const PlayerFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Player on Player {
  id
  name
  createdAt
  streak {
    current
    longest
  }
}
    `,
  { fragmentName: 'Player' },
) as unknown as TypedDocumentString<PlayerFragment, unknown>;
export const DailyStandingFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment DailyStanding on DailyStanding {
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
  { fragmentName: 'DailyStanding' },
) as unknown as TypedDocumentString<DailyStandingFragment, unknown>;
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
  wrong
  cwp
  plusMinus
}
    `,
  { fragmentName: 'Hint' },
) as unknown as TypedDocumentString<HintFragment, unknown>;
export const AttemptFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
    fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}`,
  { fragmentName: 'Attempt' },
) as unknown as TypedDocumentString<AttemptFragment, unknown>;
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
    fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`,
  { fragmentName: 'Turn' },
) as unknown as TypedDocumentString<TurnFragment, unknown>;
export const StandingFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
    `,
  { fragmentName: 'Standing' },
) as unknown as TypedDocumentString<StandingFragment, unknown>;
export const ContestFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Turn on Turn {
  seat
  playerName
  status
  secret {
    ...Secret
  }
  attempts {
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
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
  wrong
  cwp
  plusMinus
}`,
  { fragmentName: 'DuelGuess' },
) as unknown as TypedDocumentString<DuelGuessFragment, unknown>;
export const DuelFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Duel on Duel {
  __typename
  ...AnyGame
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
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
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
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`,
  { fragmentName: 'Duel' },
) as unknown as TypedDocumentString<DuelFragment, unknown>;
export const CellFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Cell on Cell {
  row
  column
  value
}
    `,
  { fragmentName: 'Cell' },
) as unknown as TypedDocumentString<CellFragment, unknown>;
export const PairsFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Pairs on Pairs {
  __typename
  ...AnyGame
  rules {
    maxGuesses
  }
  board
  revealed {
    ...Cell
  }
  guessesLeft
  outcome
  match {
    ...Cell
  }
  secret {
    ...Secret
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Cell on Cell {
  row
  column
  value
}
fragment Secret on Secret {
  commitment
  value
  salt
}`,
  { fragmentName: 'Pairs' },
) as unknown as TypedDocumentString<PairsFragment, unknown>;
export const MatchAmongGamesFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment MatchAmongGames on Match {
  __typename
  ...MatchPlay
  matchSecret: secret
  matchEnding: ending
}
    fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}`,
  { fragmentName: 'MatchAmongGames' },
) as unknown as TypedDocumentString<MatchAmongGamesFragment, unknown>;
export const GameFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Game on Game {
  ...Contest
  ...Duel
  ...Pairs
  ...MatchAmongGames
}
    fragment MatchAmongGames on Match {
  __typename
  ...MatchPlay
  matchSecret: secret
  matchEnding: ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Duel on Duel {
  __typename
  ...AnyGame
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
  ...AnyGame
  rules {
    maxGuesses
  }
  board
  revealed {
    ...Cell
  }
  guessesLeft
  outcome
  match {
    ...Cell
  }
  secret {
    ...Secret
  }
}
fragment Cell on Cell {
  row
  column
  value
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`,
  { fragmentName: 'Game' },
) as unknown as TypedDocumentString<GameFragment, unknown>;
export const GameEventFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment GameEvent on GameEvent {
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
    fragment MatchAmongGames on Match {
  __typename
  ...MatchPlay
  matchSecret: secret
  matchEnding: ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment Game on Game {
  ...Contest
  ...Duel
  ...Pairs
  ...MatchAmongGames
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Duel on Duel {
  __typename
  ...AnyGame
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
  ...AnyGame
  rules {
    maxGuesses
  }
  board
  revealed {
    ...Cell
  }
  guessesLeft
  outcome
  match {
    ...Cell
  }
  secret {
    ...Secret
  }
}
fragment Cell on Cell {
  row
  column
  value
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`,
  { fragmentName: 'GameEvent' },
) as unknown as TypedDocumentString<GameEventFragment, unknown>;
export const TournamentOutlineFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment TournamentOutline on Tournament {
  id
  name
  game
  status
  entryOpen
  turnSeconds
  entrantCount
  rounds {
    number
    status
    openedAt
    closesAt
  }
}
    `,
  { fragmentName: 'TournamentOutline' },
) as unknown as TypedDocumentString<TournamentOutlineFragment, unknown>;
export const TournamentStandingFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment TournamentStanding on TournamentStanding {
  rank
  entrant
  name
  reissued
  points
  elapsedMs
  results {
    round
    gameId
    status
    attemptCount
    elapsedMs
    points
  }
}
    `,
  { fragmentName: 'TournamentStanding' },
) as unknown as TypedDocumentString<TournamentStandingFragment, unknown>;
export const TournamentFragmentDoc = /*#__PURE__*/ new TypedDocumentString(
  `
    fragment Tournament on Tournament {
  ...TournamentOutline
  scoringFailed
  standings {
    ...TournamentStanding
  }
}
    fragment TournamentOutline on Tournament {
  id
  name
  game
  status
  entryOpen
  turnSeconds
  entrantCount
  rounds {
    number
    status
    openedAt
    closesAt
  }
}
fragment TournamentStanding on TournamentStanding {
  rank
  entrant
  name
  reissued
  points
  elapsedMs
  results {
    round
    gameId
    status
    attemptCount
    elapsedMs
    points
  }
}`,
  { fragmentName: 'Tournament' },
) as unknown as TypedDocumentString<TournamentFragment, unknown>;
export const ContestDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Contest($gameId: ID!, $atVersion: Int) {
  contest(id: $gameId, atVersion: $atVersion) {
    ...Contest
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<ContestQuery, ContestQueryVariables>;
export const DuelDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Duel($gameId: ID!, $atVersion: Int) {
  duel(id: $gameId, atVersion: $atVersion) {
    ...Duel
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Duel on Duel {
  __typename
  ...AnyGame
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
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<DuelQuery, DuelQueryVariables>;
export const PairsDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Pairs($gameId: ID!, $atVersion: Int) {
  pairs(id: $gameId, atVersion: $atVersion) {
    ...Pairs
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Pairs on Pairs {
  __typename
  ...AnyGame
  rules {
    maxGuesses
  }
  board
  revealed {
    ...Cell
  }
  guessesLeft
  outcome
  match {
    ...Cell
  }
  secret {
    ...Secret
  }
}
fragment Cell on Cell {
  row
  column
  value
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<PairsQuery, PairsQueryVariables>;
export const HintHistoryDocument = /*#__PURE__*/ new TypedDocumentString(`
    query HintHistory($gameId: ID!, $seat: Int) {
  hintHistory(gameId: $gameId, seat: $seat) {
    seat
    playerName
    ...Attempt
  }
}
    fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}`) as unknown as TypedDocumentString<HintHistoryQuery, HintHistoryQueryVariables>;
export const RankingDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Ranking($gameId: ID!) {
  ranking(gameId: $gameId) {
    ...Standing
  }
}
    fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}`) as unknown as TypedDocumentString<RankingQuery, RankingQueryVariables>;
export const EventsDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Events($gameId: ID!, $afterVersion: Int! = 0) {
  events(gameId: $gameId, afterVersion: $afterVersion) {
    gameId
    version
    type
    occurredAt
    data
    previousHash
    hash
  }
}
    `) as unknown as TypedDocumentString<EventsQuery, EventsQueryVariables>;
export const ViewerDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Viewer($gameId: ID!, $token: String) {
  viewer(gameId: $gameId, token: $token) {
    isHost
    seats
  }
}
    `) as unknown as TypedDocumentString<ViewerQuery, ViewerQueryVariables>;
export const SeatedPlayersDocument = /*#__PURE__*/ new TypedDocumentString(`
    query SeatedPlayers($gameId: ID!) {
  seatedPlayers(gameId: $gameId) {
    id
    name
  }
}
    `) as unknown as TypedDocumentString<SeatedPlayersQuery, SeatedPlayersQueryVariables>;
export const AuditDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Audit($gameId: ID!, $receipt: String) {
  audit(gameId: $gameId, receipt: $receipt) {
    valid
    complete
    eventCount
    headHash
    findings {
      check
      version
      summary
      message
    }
  }
}
    `) as unknown as TypedDocumentString<AuditQuery, AuditQueryVariables>;
export const ReviewDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Review($gameId: ID!, $seat: Int! = 1) {
  review(gameId: $gameId, seat: $seat) {
    number
    guess
    wasPossible
    candidatesBefore
    candidatesAfter
    expectedBits
    actualBits
    bestGuess
    bestExpectedBits
  }
}
    `) as unknown as TypedDocumentString<ReviewQuery, ReviewQueryVariables>;
export const GamesDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Games($filter: GameFilter, $first: Int! = 20, $after: String) {
  games(filter: $filter, first: $first, after: $after) {
    nodes {
      ...Game
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment MatchAmongGames on Match {
  __typename
  ...MatchPlay
  matchSecret: secret
  matchEnding: ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment Game on Game {
  ...Contest
  ...Duel
  ...Pairs
  ...MatchAmongGames
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Duel on Duel {
  __typename
  ...AnyGame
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
  ...AnyGame
  rules {
    maxGuesses
  }
  board
  revealed {
    ...Cell
  }
  guessesLeft
  outcome
  match {
    ...Cell
  }
  secret {
    ...Secret
  }
}
fragment Cell on Cell {
  row
  column
  value
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<GamesQuery, GamesQueryVariables>;
export const LeaderboardDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Leaderboard($league: ID, $since: DateTime, $playerName: String, $first: Int! = 20, $after: String) {
  leaderboard(
    league: $league
    since: $since
    playerName: $playerName
    first: $first
    after: $after
  ) {
    nodes {
      ...LeaderboardEntry
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment LeaderboardEntry on LeaderboardEntry {
  rank
  gameId
  seat
  playerName
  attemptCount
  elapsedMs
  solvedAt
}`) as unknown as TypedDocumentString<LeaderboardQuery, LeaderboardQueryVariables>;
export const StatisticsDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Statistics($playerName: String) {
  statistics(playerName: $playerName) {
    contestTurns
    solvedByAttempts
    duels
    duelsWonByPlayer
    pairsGames
    pairsWon
  }
}
    `) as unknown as TypedDocumentString<StatisticsQuery, StatisticsQueryVariables>;
export const ServerTimeDocument = /*#__PURE__*/ new TypedDocumentString(`
    query ServerTime {
  serverTime
}
    `) as unknown as TypedDocumentString<ServerTimeQuery, ServerTimeQueryVariables>;
export const MyDataDocument = /*#__PURE__*/ new TypedDocumentString(`
    query MyData {
  me {
    data
  }
}
    `) as unknown as TypedDocumentString<MyDataQuery, MyDataQueryVariables>;
export const GameUpdatedDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription GameUpdated($gameId: ID!) {
  gameUpdated(gameId: $gameId) {
    ...Game
  }
}
    fragment MatchAmongGames on Match {
  __typename
  ...MatchPlay
  matchSecret: secret
  matchEnding: ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment Game on Game {
  ...Contest
  ...Duel
  ...Pairs
  ...MatchAmongGames
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Duel on Duel {
  __typename
  ...AnyGame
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
  ...AnyGame
  rules {
    maxGuesses
  }
  board
  revealed {
    ...Cell
  }
  guessesLeft
  outcome
  match {
    ...Cell
  }
  secret {
    ...Secret
  }
}
fragment Cell on Cell {
  row
  column
  value
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<GameUpdatedSubscription, GameUpdatedSubscriptionVariables>;
export const RankingChangedDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription RankingChanged($gameId: ID!) {
  rankingChanged(gameId: $gameId) {
    ...Standing
  }
}
    fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}`) as unknown as TypedDocumentString<RankingChangedSubscription, RankingChangedSubscriptionVariables>;
export const RematchOfferedDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription RematchOffered($gameId: ID!) {
  rematchOffered(gameId: $gameId) {
    ...Contest
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<RematchOfferedSubscription, RematchOfferedSubscriptionVariables>;
export const GamesUpdatedDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription GamesUpdated($filter: GameFilter) {
  gamesUpdated(filter: $filter) {
    gameId
    game {
      ...Game
    }
  }
}
    fragment MatchAmongGames on Match {
  __typename
  ...MatchPlay
  matchSecret: secret
  matchEnding: ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment Game on Game {
  ...Contest
  ...Duel
  ...Pairs
  ...MatchAmongGames
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Duel on Duel {
  __typename
  ...AnyGame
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
  ...AnyGame
  rules {
    maxGuesses
  }
  board
  revealed {
    ...Cell
  }
  guessesLeft
  outcome
  match {
    ...Cell
  }
  secret {
    ...Secret
  }
}
fragment Cell on Cell {
  row
  column
  value
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<GamesUpdatedSubscription, GamesUpdatedSubscriptionVariables>;
export const LobbyChangedDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription LobbyChanged {
  lobbyChanged {
    ...Game
  }
}
    fragment MatchAmongGames on Match {
  __typename
  ...MatchPlay
  matchSecret: secret
  matchEnding: ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment Game on Game {
  ...Contest
  ...Duel
  ...Pairs
  ...MatchAmongGames
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Duel on Duel {
  __typename
  ...AnyGame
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
  ...AnyGame
  rules {
    maxGuesses
  }
  board
  revealed {
    ...Cell
  }
  guessesLeft
  outcome
  match {
    ...Cell
  }
  secret {
    ...Secret
  }
}
fragment Cell on Cell {
  row
  column
  value
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<LobbyChangedSubscription, LobbyChangedSubscriptionVariables>;
export const LeaderboardChangedDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription LeaderboardChanged($league: ID, $first: Int! = 10) {
  leaderboardChanged(league: $league, first: $first) {
    ...LeaderboardEntry
  }
}
    fragment LeaderboardEntry on LeaderboardEntry {
  rank
  gameId
  seat
  playerName
  attemptCount
  elapsedMs
  solvedAt
}`) as unknown as TypedDocumentString<
  LeaderboardChangedSubscription,
  LeaderboardChangedSubscriptionVariables
>;
export const GameDefinitionsDocument = /*#__PURE__*/ new TypedDocumentString(`
    query GameDefinitions {
  gameDefinitions {
    ...GameDefinition
  }
}
    fragment GameDefinition on GameDefinition {
  name
  version
  title
  description
  minSeats
  maxSeats
  moves {
    name
    hidden
    jsonSchema
  }
}`) as unknown as TypedDocumentString<GameDefinitionsQuery, GameDefinitionsQueryVariables>;
export const MatchDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Match($gameId: ID!, $atVersion: Int, $lastLines: Int! = 100) {
  match(id: $gameId, atVersion: $atVersion) {
    ...Match
    story(last: $lastLines)
  }
}
    fragment Match on Match {
  __typename
  ...MatchPlay
  secret
  ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}`) as unknown as TypedDocumentString<MatchQuery, MatchQueryVariables>;
export const SeedCommitmentDocument = /*#__PURE__*/ new TypedDocumentString(`
    query SeedCommitment($gameId: ID!) {
  match(id: $gameId) {
    gameId
    seedCommitment
  }
}
    `) as unknown as TypedDocumentString<SeedCommitmentQuery, SeedCommitmentQueryVariables>;
export const MatchViewDocument = /*#__PURE__*/ new TypedDocumentString(`
    query MatchView($gameId: ID!, $token: String) {
  matchView(gameId: $gameId, token: $token)
}
    `) as unknown as TypedDocumentString<MatchViewQuery, MatchViewQueryVariables>;
export const MatchViewChangedDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription MatchViewChanged($gameId: ID!, $token: String) {
  matchViewChanged(gameId: $gameId, token: $token)
}
    `) as unknown as TypedDocumentString<MatchViewChangedSubscription, MatchViewChangedSubscriptionVariables>;
export const CreateMatchDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation CreateMatch($input: CreateMatchInput!) {
  reply: createMatch(input: $input) {
    token
    inviteCode
    match {
      ...Match
    }
  }
}
    fragment Match on Match {
  __typename
  ...MatchPlay
  secret
  ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}`) as unknown as TypedDocumentString<CreateMatchMutation, CreateMatchMutationVariables>;
export const JoinMatchDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation JoinMatch($input: JoinMatchInput!) {
  reply: joinMatch(input: $input) {
    seat
    token
    match {
      ...Match
    }
  }
}
    fragment Match on Match {
  __typename
  ...MatchPlay
  secret
  ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}`) as unknown as TypedDocumentString<JoinMatchMutation, JoinMatchMutationVariables>;
export const StartMatchDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation StartMatch($input: StartMatchInput!) {
  reply: startMatch(input: $input) {
    ...Played
  }
}
    fragment Match on Match {
  __typename
  ...MatchPlay
  secret
  ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment Played on MatchPayload {
  match {
    ...Match
  }
  view
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}`) as unknown as TypedDocumentString<StartMatchMutation, StartMatchMutationVariables>;
export const MakeMoveDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation MakeMove($input: MakeMoveInput!) {
  reply: makeMove(input: $input) {
    ...Played
  }
}
    fragment Match on Match {
  __typename
  ...MatchPlay
  secret
  ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment Played on MatchPayload {
  match {
    ...Match
  }
  view
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}`) as unknown as TypedDocumentString<MakeMoveMutation, MakeMoveMutationVariables>;
export const ResignMatchDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation ResignMatch($input: ResignMatchInput!) {
  reply: resignMatch(input: $input) {
    ...Played
  }
}
    fragment Match on Match {
  __typename
  ...MatchPlay
  secret
  ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment Played on MatchPayload {
  match {
    ...Match
  }
  view
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}`) as unknown as TypedDocumentString<ResignMatchMutation, ResignMatchMutationVariables>;
export const PlayDailyMatchDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation PlayDailyMatch($input: PlayDailyMatchInput!) {
  reply: playDailyMatch(input: $input) {
    ...Played
  }
}
    fragment Match on Match {
  __typename
  ...MatchPlay
  secret
  ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment Played on MatchPayload {
  match {
    ...Match
  }
  view
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}`) as unknown as TypedDocumentString<PlayDailyMatchMutation, PlayDailyMatchMutationVariables>;
export const PlayRoundMatchDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation PlayRoundMatch($input: RoundInput!) {
  reply: playRoundMatch(input: $input) {
    ...Played
  }
}
    fragment Match on Match {
  __typename
  ...MatchPlay
  secret
  ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment Played on MatchPayload {
  match {
    ...Match
  }
  view
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}`) as unknown as TypedDocumentString<PlayRoundMatchMutation, PlayRoundMatchMutationVariables>;
export const DailiesDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Dailies($id: ID!, $period: String!, $game: String) {
  player(id: $id) {
    dailies(period: $period, game: $game) {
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
export const MeDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Me {
  me {
    player {
      ...Player
    }
  }
}
    fragment Player on Player {
  id
  name
  createdAt
  streak {
    current
    longest
  }
}`) as unknown as TypedDocumentString<MeQuery, MeQueryVariables>;
export const MyGamesDocument = /*#__PURE__*/ new TypedDocumentString(`
    query MyGames($status: GameStatus, $first: Int! = 20, $after: String) {
  me {
    games(status: $status, first: $first, after: $after) {
      nodes {
        ...Game
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment MatchAmongGames on Match {
  __typename
  ...MatchPlay
  matchSecret: secret
  matchEnding: ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment Game on Game {
  ...Contest
  ...Duel
  ...Pairs
  ...MatchAmongGames
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Duel on Duel {
  __typename
  ...AnyGame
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
  ...AnyGame
  rules {
    maxGuesses
  }
  board
  revealed {
    ...Cell
  }
  guessesLeft
  outcome
  match {
    ...Cell
  }
  secret {
    ...Secret
  }
}
fragment Cell on Cell {
  row
  column
  value
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<MyGamesQuery, MyGamesQueryVariables>;
export const PlayerDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Player($id: ID!) {
  player(id: $id) {
    ...Player
  }
}
    fragment Player on Player {
  id
  name
  createdAt
  streak {
    current
    longest
  }
}`) as unknown as TypedDocumentString<PlayerQuery, PlayerQueryVariables>;
export const DailyStandingDocument = /*#__PURE__*/ new TypedDocumentString(`
    query DailyStanding($id: ID!, $period: String!, $game: String) {
  player(id: $id) {
    dailyStanding(period: $period, game: $game) {
      ...DailyStanding
    }
  }
}
    fragment DailyStanding on DailyStanding {
  rank
  player {
    id
    name
  }
  points
  played
  elapsedMs
}`) as unknown as TypedDocumentString<DailyStandingQuery, DailyStandingQueryVariables>;
export const DailyStandingsDocument = /*#__PURE__*/ new TypedDocumentString(`
    query DailyStandings($period: String!, $game: String, $first: Int! = 20, $after: String) {
  dailyStandings(period: $period, game: $game, first: $first, after: $after) {
    nodes {
      ...DailyStanding
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment DailyStanding on DailyStanding {
  rank
  player {
    id
    name
  }
  points
  played
  elapsedMs
}`) as unknown as TypedDocumentString<DailyStandingsQuery, DailyStandingsQueryVariables>;
export const DailyStandingsChangedDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription DailyStandingsChanged($period: String!, $game: String, $first: Int! = 10) {
  dailyStandingsChanged(period: $period, game: $game, first: $first) {
    ...DailyStanding
  }
}
    fragment DailyStanding on DailyStanding {
  rank
  player {
    id
    name
  }
  points
  played
  elapsedMs
}`) as unknown as TypedDocumentString<
  DailyStandingsChangedSubscription,
  DailyStandingsChangedSubscriptionVariables
>;
export const GameDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Game($gameId: ID!, $atVersion: Int) {
  game(id: $gameId, atVersion: $atVersion) {
    ...Game
  }
}
    fragment MatchAmongGames on Match {
  __typename
  ...MatchPlay
  matchSecret: secret
  matchEnding: ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment Game on Game {
  ...Contest
  ...Duel
  ...Pairs
  ...MatchAmongGames
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Duel on Duel {
  __typename
  ...AnyGame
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
  ...AnyGame
  rules {
    maxGuesses
  }
  board
  revealed {
    ...Cell
  }
  guessesLeft
  outcome
  match {
    ...Cell
  }
  secret {
    ...Secret
  }
}
fragment Cell on Cell {
  row
  column
  value
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<GameQuery, GameQueryVariables>;
export const TranscriptDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Transcript($gameId: ID!) {
  transcript(gameId: $gameId, signed: true)
}
    `) as unknown as TypedDocumentString<TranscriptQuery, TranscriptQueryVariables>;
export const ServerVersionDocument = /*#__PURE__*/ new TypedDocumentString(`
    query ServerVersion {
  serverVersion
}
    `) as unknown as TypedDocumentString<ServerVersionQuery, ServerVersionQueryVariables>;
export const FeedPageDocument = /*#__PURE__*/ new TypedDocumentString(`
    query FeedPage($scope: FeedScope!, $after: String) {
  feed(scope: $scope, after: $after, first: 500) {
    entries {
      ...FeedEntry
    }
    endCursor
    hasNextPage
  }
}
    fragment FeedEntry on FeedEntry {
  cursor
  position
  streamId
  streamType
  version
  type
  occurredAt
  data
  previousHash
  hash
  metadata
}`) as unknown as TypedDocumentString<FeedPageQuery, FeedPageQueryVariables>;
export const FeedDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription Feed($scope: FeedScope!, $after: String) {
  feed(scope: $scope, after: $after) {
    ...FeedEntry
  }
}
    fragment FeedEntry on FeedEntry {
  cursor
  position
  streamId
  streamType
  version
  type
  occurredAt
  data
  previousHash
  hash
  metadata
}`) as unknown as TypedDocumentString<FeedSubscription, FeedSubscriptionVariables>;
export const GameEventsDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription GameEvents($gameId: ID!, $afterVersion: Int!) {
  gameEvents(gameId: $gameId, afterVersion: $afterVersion) {
    ...GameEvent
  }
}
    fragment MatchAmongGames on Match {
  __typename
  ...MatchPlay
  matchSecret: secret
  matchEnding: ending
}
fragment MatchPlay on Match {
  ...AnyGame
  game
  rulesVersion
  seedCommitment
  started
  state
  toMove
  points
  deadline
  dailyDate
  tournamentId
}
fragment Game on Game {
  ...Contest
  ...Duel
  ...Pairs
  ...MatchAmongGames
}
fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Duel on Duel {
  __typename
  ...AnyGame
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
  ...AnyGame
  rules {
    maxGuesses
  }
  board
  revealed {
    ...Cell
  }
  guessesLeft
  outcome
  match {
    ...Cell
  }
  secret {
    ...Secret
  }
}
fragment Cell on Cell {
  row
  column
  value
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}
fragment GameEvent on GameEvent {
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
}`) as unknown as TypedDocumentString<GameEventsSubscription, GameEventsSubscriptionVariables>;
export const RegisterPlayersDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation RegisterPlayers($input: RegisterPlayersInput!) {
  reply: registerPlayers(input: $input) {
    contest {
      ...Contest
    }
    hostToken
    inviteCode
    seats {
      ...Seat
    }
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Seat on SeatToken {
  seat
  playerName
  token
  secret
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<RegisterPlayersMutation, RegisterPlayersMutationVariables>;
export const JoinContestDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation JoinContest($input: JoinContestInput!) {
  reply: joinContest(input: $input) {
    contest {
      ...Contest
    }
    seat {
      ...Seat
    }
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Seat on SeatToken {
  seat
  playerName
  token
  secret
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<JoinContestMutation, JoinContestMutationVariables>;
export const StartTurnDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation StartTurn($input: TurnInput!) {
  reply: startTurn(input: $input) {
    contest {
      ...Contest
    }
    turn {
      ...Turn
    }
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<StartTurnMutation, StartTurnMutationVariables>;
export const SubmitGuessDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation SubmitGuess($input: SubmitGuessInput!) {
  reply: submitGuess(input: $input) {
    message
    attempt {
      ...Attempt
    }
    turn {
      ...Turn
    }
    contest {
      ...Contest
    }
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<SubmitGuessMutation, SubmitGuessMutationVariables>;
export const ForfeitTurnDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation ForfeitTurn($input: TurnInput!) {
  reply: forfeitTurn(input: $input) {
    contest {
      ...Contest
    }
    turn {
      ...Turn
    }
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<ForfeitTurnMutation, ForfeitTurnMutationVariables>;
export const OfferRematchDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation OfferRematch($input: OfferRematchInput!) {
  reply: offerRematch(input: $input) {
    contest {
      ...Contest
    }
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<OfferRematchMutation, OfferRematchMutationVariables>;
export const StartDuelDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation StartDuel($input: StartDuelInput!) {
  reply: startDuel(input: $input) {
    token
    duel {
      ...Duel
    }
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Duel on Duel {
  __typename
  ...AnyGame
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
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<StartDuelMutation, StartDuelMutationVariables>;
export const AnswerDuelGuessDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation AnswerDuelGuess($input: AnswerDuelGuessInput!) {
  reply: answerDuelGuess(input: $input) {
    message
    duel {
      ...Duel
    }
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Duel on Duel {
  __typename
  ...AnyGame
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
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<AnswerDuelGuessMutation, AnswerDuelGuessMutationVariables>;
export const SubmitDuelGuessDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation SubmitDuelGuess($input: SubmitDuelGuessInput!) {
  reply: submitDuelGuess(input: $input) {
    message
    duel {
      ...Duel
    }
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Duel on Duel {
  __typename
  ...AnyGame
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
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<SubmitDuelGuessMutation, SubmitDuelGuessMutationVariables>;
export const CorrectDuelHintsDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation CorrectDuelHints($input: CorrectDuelHintsInput!) {
  reply: correctDuelHints(input: $input) {
    message
    duel {
      ...Duel
    }
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Duel on Duel {
  __typename
  ...AnyGame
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
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<CorrectDuelHintsMutation, CorrectDuelHintsMutationVariables>;
export const ResignDuelDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation ResignDuel($input: ResignDuelInput!) {
  reply: resignDuel(input: $input) {
    message
    duel {
      ...Duel
    }
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Duel on Duel {
  __typename
  ...AnyGame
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
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<ResignDuelMutation, ResignDuelMutationVariables>;
export const StartPairsDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation StartPairs($input: StartPairsInput!) {
  reply: startPairs(input: $input) {
    token
    pairs {
      ...Pairs
    }
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Pairs on Pairs {
  __typename
  ...AnyGame
  rules {
    maxGuesses
  }
  board
  revealed {
    ...Cell
  }
  guessesLeft
  outcome
  match {
    ...Cell
  }
  secret {
    ...Secret
  }
}
fragment Cell on Cell {
  row
  column
  value
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<StartPairsMutation, StartPairsMutationVariables>;
export const RevealCellDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation RevealCell($input: RevealCellInput!) {
  reply: revealCell(input: $input) {
    message
    cell {
      ...Cell
    }
    pairs {
      ...Pairs
    }
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Pairs on Pairs {
  __typename
  ...AnyGame
  rules {
    maxGuesses
  }
  board
  revealed {
    ...Cell
  }
  guessesLeft
  outcome
  match {
    ...Cell
  }
  secret {
    ...Secret
  }
}
fragment Cell on Cell {
  row
  column
  value
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<RevealCellMutation, RevealCellMutationVariables>;
export const CreatePlayerDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation CreatePlayer($input: CreatePlayerInput!) {
  reply: createPlayer(input: $input) {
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
  reply: renamePlayer(input: $input) {
    player {
      id
      name
    }
  }
}
    `) as unknown as TypedDocumentString<RenamePlayerMutation, RenamePlayerMutationVariables>;
export const ReplacePlayerKeyDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation ReplacePlayerKey($input: ReplacePlayerKeyInput!) {
  reply: replacePlayerKey(input: $input) {
    player {
      id
      name
    }
    key
  }
}
    `) as unknown as TypedDocumentString<ReplacePlayerKeyMutation, ReplacePlayerKeyMutationVariables>;
export const DeletePlayerDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation DeletePlayer {
  reply: deletePlayer {
    id
  }
}
    `) as unknown as TypedDocumentString<DeletePlayerMutation, DeletePlayerMutationVariables>;
export const PlayDailyDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation PlayDaily($input: PlayDailyInput!) {
  reply: playDaily(input: $input) {
    contest {
      ...Contest
    }
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<PlayDailyMutation, PlayDailyMutationVariables>;
export const SetHiddenDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation SetHidden($input: SetHiddenInput!) {
  reply: setHidden(input: $input) {
    id
    hidden
  }
}
    `) as unknown as TypedDocumentString<SetHiddenMutation, SetHiddenMutationVariables>;
export const TournamentDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Tournament($id: ID!) {
  tournament(id: $id) {
    ...Tournament
  }
}
    fragment TournamentOutline on Tournament {
  id
  name
  game
  status
  entryOpen
  turnSeconds
  entrantCount
  rounds {
    number
    status
    openedAt
    closesAt
  }
}
fragment TournamentStanding on TournamentStanding {
  rank
  entrant
  name
  reissued
  points
  elapsedMs
  results {
    round
    gameId
    status
    attemptCount
    elapsedMs
    points
  }
}
fragment Tournament on Tournament {
  ...TournamentOutline
  scoringFailed
  standings {
    ...TournamentStanding
  }
}`) as unknown as TypedDocumentString<TournamentQuery, TournamentQueryVariables>;
export const TournamentRoleDocument = /*#__PURE__*/ new TypedDocumentString(`
    query TournamentRole($id: ID!) {
  tournamentRole(tournamentId: $id) {
    isOrganiser
    joinCode
    entrant
  }
}
    `) as unknown as TypedDocumentString<TournamentRoleQuery, TournamentRoleQueryVariables>;
export const MyTournamentsDocument = /*#__PURE__*/ new TypedDocumentString(`
    query MyTournaments {
  me {
    tournaments {
      ...TournamentOutline
    }
  }
}
    fragment TournamentOutline on Tournament {
  id
  name
  game
  status
  entryOpen
  turnSeconds
  entrantCount
  rounds {
    number
    status
    openedAt
    closesAt
  }
}`) as unknown as TypedDocumentString<MyTournamentsQuery, MyTournamentsQueryVariables>;
export const TournamentTranscriptDocument = /*#__PURE__*/ new TypedDocumentString(`
    query TournamentTranscript($id: ID!) {
  tournamentTranscript(tournamentId: $id)
}
    `) as unknown as TypedDocumentString<TournamentTranscriptQuery, TournamentTranscriptQueryVariables>;
export const ErasureDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Erasure($id: ID!) {
  erasure(id: $id) {
    erasedAt
    version
    headHash
  }
}
    `) as unknown as TypedDocumentString<ErasureQuery, ErasureQueryVariables>;
export const TournamentUpdatedDocument = /*#__PURE__*/ new TypedDocumentString(`
    subscription TournamentUpdated($id: ID!) {
  tournamentUpdated(id: $id) {
    ...Tournament
  }
}
    fragment TournamentOutline on Tournament {
  id
  name
  game
  status
  entryOpen
  turnSeconds
  entrantCount
  rounds {
    number
    status
    openedAt
    closesAt
  }
}
fragment TournamentStanding on TournamentStanding {
  rank
  entrant
  name
  reissued
  points
  elapsedMs
  results {
    round
    gameId
    status
    attemptCount
    elapsedMs
    points
  }
}
fragment Tournament on Tournament {
  ...TournamentOutline
  scoringFailed
  standings {
    ...TournamentStanding
  }
}`) as unknown as TypedDocumentString<TournamentUpdatedSubscription, TournamentUpdatedSubscriptionVariables>;
export const CreateTournamentDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation CreateTournament($input: CreateTournamentInput!) {
  reply: createTournament(input: $input) {
    joinCode
    tournament {
      ...TournamentOutline
    }
  }
}
    fragment TournamentOutline on Tournament {
  id
  name
  game
  status
  entryOpen
  turnSeconds
  entrantCount
  rounds {
    number
    status
    openedAt
    closesAt
  }
}`) as unknown as TypedDocumentString<CreateTournamentMutation, CreateTournamentMutationVariables>;
export const JoinTournamentDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation JoinTournament($input: JoinTournamentInput!) {
  reply: joinTournament(input: $input) {
    entrant
    tournament {
      ...TournamentOutline
    }
  }
}
    fragment TournamentOutline on Tournament {
  id
  name
  game
  status
  entryOpen
  turnSeconds
  entrantCount
  rounds {
    number
    status
    openedAt
    closesAt
  }
}`) as unknown as TypedDocumentString<JoinTournamentMutation, JoinTournamentMutationVariables>;
export const PlayRoundDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation PlayRound($input: RoundInput!) {
  reply: playRound(input: $input) {
    contest {
      ...Contest
    }
  }
}
    fragment AnyGame on Game {
  gameId
  kind
  status
  playerNames
  listed
  ranked
  secretSource
  version
  headHash
  receipt
  createdAt
  finishedAt
  expiresAt
}
fragment Contest on Contest {
  __typename
  ...AnyGame
  rules {
    maxAttempts
    order
    allowRepeatsInGuess
    turnSeconds
    checkMode
  }
  league
  dailyDate
  tournamentId
  currentSeat
  turns {
    ...Turn
  }
  ranking {
    ...Standing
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
    ...Attempt
  }
  attemptsLeft
  startedAt
  deadline
  elapsedMs
}
fragment Attempt on Attempt {
  number
  guess
  hint {
    ...Hint
  }
  madeAt
}
fragment Standing on Standing {
  rank
  seat
  playerName
  status
  attemptCount
  elapsedMs
}
fragment Hint on Hint {
  correct
  misplaced
  wrong
  cwp
  plusMinus
}
fragment Secret on Secret {
  commitment
  value
  salt
}`) as unknown as TypedDocumentString<PlayRoundMutation, PlayRoundMutationVariables>;
export const SetEntryOpenDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation SetEntryOpen($input: SetEntryOpenInput!) {
  reply: setEntryOpen(input: $input) {
    tournament {
      ...TournamentOutline
    }
  }
}
    fragment TournamentOutline on Tournament {
  id
  name
  game
  status
  entryOpen
  turnSeconds
  entrantCount
  rounds {
    number
    status
    openedAt
    closesAt
  }
}`) as unknown as TypedDocumentString<SetEntryOpenMutation, SetEntryOpenMutationVariables>;
export const RenameEntrantDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation RenameEntrant($input: RenameEntrantInput!) {
  reply: renameEntrant(input: $input) {
    entrant
    tournament {
      ...TournamentOutline
    }
  }
}
    fragment TournamentOutline on Tournament {
  id
  name
  game
  status
  entryOpen
  turnSeconds
  entrantCount
  rounds {
    number
    status
    openedAt
    closesAt
  }
}`) as unknown as TypedDocumentString<RenameEntrantMutation, RenameEntrantMutationVariables>;
export const RemoveEntrantDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation RemoveEntrant($input: EntrantInput!) {
  reply: removeEntrant(input: $input) {
    tournament {
      ...TournamentOutline
    }
  }
}
    fragment TournamentOutline on Tournament {
  id
  name
  game
  status
  entryOpen
  turnSeconds
  entrantCount
  rounds {
    number
    status
    openedAt
    closesAt
  }
}`) as unknown as TypedDocumentString<RemoveEntrantMutation, RemoveEntrantMutationVariables>;
export const ReissueEntryDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation ReissueEntry($input: EntrantInput!) {
  reply: reissueEntry(input: $input) {
    code
    tournament {
      ...TournamentOutline
    }
  }
}
    fragment TournamentOutline on Tournament {
  id
  name
  game
  status
  entryOpen
  turnSeconds
  entrantCount
  rounds {
    number
    status
    openedAt
    closesAt
  }
}`) as unknown as TypedDocumentString<ReissueEntryMutation, ReissueEntryMutationVariables>;
export const OpenRoundDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation OpenRound($input: OpenRoundInput!) {
  reply: openRound(input: $input) {
    tournament {
      ...TournamentOutline
    }
  }
}
    fragment TournamentOutline on Tournament {
  id
  name
  game
  status
  entryOpen
  turnSeconds
  entrantCount
  rounds {
    number
    status
    openedAt
    closesAt
  }
}`) as unknown as TypedDocumentString<OpenRoundMutation, OpenRoundMutationVariables>;
export const CloseRoundDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation CloseRound($input: RoundInput!) {
  reply: closeRound(input: $input) {
    tournament {
      ...TournamentOutline
    }
  }
}
    fragment TournamentOutline on Tournament {
  id
  name
  game
  status
  entryOpen
  turnSeconds
  entrantCount
  rounds {
    number
    status
    openedAt
    closesAt
  }
}`) as unknown as TypedDocumentString<CloseRoundMutation, CloseRoundMutationVariables>;
export const FinishTournamentDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation FinishTournament($input: TournamentInput!) {
  reply: finishTournament(input: $input) {
    tournament {
      ...TournamentOutline
    }
  }
}
    fragment TournamentOutline on Tournament {
  id
  name
  game
  status
  entryOpen
  turnSeconds
  entrantCount
  rounds {
    number
    status
    openedAt
    closesAt
  }
}`) as unknown as TypedDocumentString<FinishTournamentMutation, FinishTournamentMutationVariables>;
export const DeleteTournamentDocument = /*#__PURE__*/ new TypedDocumentString(`
    mutation DeleteTournament($input: TournamentInput!) {
  reply: deleteTournament(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<DeleteTournamentMutation, DeleteTournamentMutationVariables>;
