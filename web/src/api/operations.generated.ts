// Generated from web/src/api/*.graphql by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> =
  T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
import { gql } from 'urql';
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
  readonly token: string;
  readonly seat?: number | null | undefined;
  readonly commandId?: string | null | undefined;
};

export type SubmitGuessInput = {
  readonly gameId: string;
  readonly token: string;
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
  readonly token: string;
  readonly hint: string;
  readonly commandId?: string | null | undefined;
  readonly seenVersion?: number | null | undefined;
};

export type SubmitDuelGuessInput = {
  readonly gameId: string;
  readonly token: string;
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
  readonly token: string;
  readonly corrections: ReadonlyArray<HintCorrectionInput>;
  readonly commandId?: string | null | undefined;
  readonly seenVersion?: number | null | undefined;
};

export type ResignDuelInput = {
  readonly gameId: string;
  readonly token: string;
  readonly commandId?: string | null | undefined;
};

export type DuelSide = 'COMPUTER' | 'PLAYER';

export type ComputerLevel = 'CASUAL' | 'PERFECT';

export type DuelMove = 'ANSWER' | 'GUESS';

export type DuelEnding = 'FOUND' | 'RESIGNED' | 'ABANDONED';

export type GameKind = 'CONTEST' | 'DUEL' | 'PAIRS';

export type GameStatus = 'IN_PROGRESS' | 'FINISHED';

export type GameFilter = {
  readonly kind?: GameKind | null | undefined;
  readonly status?: GameStatus | null | undefined;
  readonly league?: string | null | undefined;
  readonly playerName?: string | null | undefined;
  readonly createdAfter?: string | null | undefined;
  readonly createdBefore?: string | null | undefined;
};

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
  readonly token: string;
  readonly row: number;
  readonly column: number;
  readonly commandId?: string | null | undefined;
  readonly seenVersion?: number | null | undefined;
};

export type PairsOutcome = 'WON' | 'LOST' | 'ABANDONED';

type Listed_Contest_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly createdAt: Date | number | string;
};

type Listed_Duel_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly createdAt: Date | number | string;
};

type Listed_Pairs_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly createdAt: Date | number | string;
};

export type ListedFragment = Listed_Contest_Fragment | Listed_Duel_Fragment | Listed_Pairs_Fragment;

export type GamesQueryVariables = Exact<{
  filter?: GameFilter | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;

export type GamesQuery = {
  readonly page: {
    readonly nodes: ReadonlyArray<Listed_Contest_Fragment | Listed_Duel_Fragment | Listed_Pairs_Fragment>;
    readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  };
};

export type LobbyChangedSubscriptionVariables = Exact<{ [key: string]: never }>;

export type LobbyChangedSubscription = {
  readonly lobbyChanged: Listed_Contest_Fragment | Listed_Duel_Fragment | Listed_Pairs_Fragment;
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
          readonly attempts: ReadonlyArray<{ readonly number: number }>;
        }>;
      } & Listed_Contest_Fragment)
    | ({
        readonly __typename: 'Duel';
        readonly playerGuesses: ReadonlyArray<{ readonly round: number }>;
      } & Listed_Duel_Fragment)
    | ({
        readonly __typename: 'Pairs';
        readonly revealed: ReadonlyArray<{ readonly value: number }>;
      } & Listed_Pairs_Fragment);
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

type Game_Contest_Fragment = ContestFragment;

type Game_Duel_Fragment = DuelFragment;

type Game_Pairs_Fragment = PairsFragment;

export type GameFragment = Game_Contest_Fragment | Game_Duel_Fragment | Game_Pairs_Fragment;

type Versioned_Contest_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly headHash: string;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly listed: boolean;
  readonly ranked: boolean;
};

type Versioned_Duel_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly headHash: string;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly listed: boolean;
  readonly ranked: boolean;
};

type Versioned_Pairs_Fragment = {
  readonly gameId: string;
  readonly version: number;
  readonly headHash: string;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<string>;
  readonly listed: boolean;
  readonly ranked: boolean;
};

export type VersionedFragment =
  Versioned_Contest_Fragment | Versioned_Duel_Fragment | Versioned_Pairs_Fragment;

export type ContestFragment = {
  readonly __typename: 'Contest';
  readonly league: string | null;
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
  readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Pairs_Fragment | null;
};

export type GameEventsSubscriptionVariables = Exact<{
  gameId: string;
  afterVersion: number;
}>;

export type GameEventsSubscription = {
  readonly gameEvents:
    | { readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Pairs_Fragment }
    | { readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Pairs_Fragment }
    | { readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Pairs_Fragment }
    | { readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Pairs_Fragment }
    | { readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Pairs_Fragment }
    | { readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Pairs_Fragment }
    | { readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Pairs_Fragment }
    | { readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Pairs_Fragment }
    | { readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Pairs_Fragment }
    | { readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Pairs_Fragment }
    | { readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Pairs_Fragment }
    | { readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Pairs_Fragment }
    | { readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Pairs_Fragment }
    | { readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Pairs_Fragment }
    | { readonly game: Game_Contest_Fragment | Game_Duel_Fragment | Game_Pairs_Fragment };
};

export type ServerTimeQueryVariables = Exact<{ [key: string]: never }>;

export type ServerTimeQuery = { readonly serverTime: Date | number | string };

export type TranscriptQueryVariables = Exact<{
  gameId: string;
}>;

export type TranscriptQuery = { readonly transcript: unknown };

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

export const ListedFragmentDoc = gql`
  fragment Listed on Game {
    gameId
    version
    kind
    status
    playerNames
    createdAt
  }
` as unknown as DocumentNode<ListedFragment, unknown>;
export const EntryFragmentDoc = gql`
  fragment Entry on LeaderboardEntry {
    rank
    gameId
    seat
    playerName
    attemptCount
    elapsedMs
  }
` as unknown as DocumentNode<EntryFragment, unknown>;
export const VersionedFragmentDoc = gql`
  fragment Versioned on Game {
    gameId
    version
    headHash
    status
    playerNames
    listed
    ranked
  }
` as unknown as DocumentNode<VersionedFragment, unknown>;
export const SecretFragmentDoc = gql`
  fragment Secret on Secret {
    commitment
    value
    salt
  }
` as unknown as DocumentNode<SecretFragment, unknown>;
export const HintFragmentDoc = gql`
  fragment Hint on Hint {
    correct
    misplaced
  }
` as unknown as DocumentNode<HintFragment, unknown>;
export const TurnFragmentDoc = gql`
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
` as unknown as DocumentNode<TurnFragment, unknown>;
export const ContestFragmentDoc = gql`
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
    currentSeat
    turns {
      ...Turn
    }
    ranking {
      rank
      seat
    }
  }
` as unknown as DocumentNode<ContestFragment, unknown>;
export const DuelGuessFragmentDoc = gql`
  fragment DuelGuess on DuelGuess {
    round
    guess
    hint {
      ...Hint
    }
  }
` as unknown as DocumentNode<DuelGuessFragment, unknown>;
export const DuelFragmentDoc = gql`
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
` as unknown as DocumentNode<DuelFragment, unknown>;
export const PairsFragmentDoc = gql`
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
` as unknown as DocumentNode<PairsFragment, unknown>;
export const GameFragmentDoc = gql`
  fragment Game on Game {
    ...Contest
    ...Duel
    ...Pairs
  }
` as unknown as DocumentNode<GameFragment, unknown>;
export const GamesDocument = gql`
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
  ${ListedFragmentDoc}
` as unknown as DocumentNode<GamesQuery, GamesQueryVariables>;
export const LobbyChangedDocument = gql`
  subscription LobbyChanged {
    lobbyChanged {
      ...Listed
    }
  }
  ${ListedFragmentDoc}
` as unknown as DocumentNode<LobbyChangedSubscription, LobbyChangedSubscriptionVariables>;
export const LeaderboardDocument = gql`
  query Leaderboard($league: ID, $playerName: String, $first: Int!, $after: String) {
    page: leaderboard(league: $league, playerName: $playerName, first: $first, after: $after) {
      nodes {
        ...Entry
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
  ${EntryFragmentDoc}
` as unknown as DocumentNode<LeaderboardQuery, LeaderboardQueryVariables>;
export const LeaderboardChangedDocument = gql`
  subscription LeaderboardChanged($league: ID) {
    leaderboardChanged(league: $league, first: 10) {
      gameId
    }
  }
` as unknown as DocumentNode<LeaderboardChangedSubscription, LeaderboardChangedSubscriptionVariables>;
export const GameProgressDocument = gql`
  subscription GameProgress($gameId: ID!) {
    gameUpdated(gameId: $gameId) {
      __typename
      ...Listed
      ... on Contest {
        turns {
          seat
          status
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
      ... on Pairs {
        revealed {
          value
        }
      }
    }
  }
  ${ListedFragmentDoc}
` as unknown as DocumentNode<GameProgressSubscription, GameProgressSubscriptionVariables>;
export const StatisticsDocument = gql`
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
` as unknown as DocumentNode<StatisticsQuery, StatisticsQueryVariables>;
export const GameDocument = gql`
  query Game($gameId: ID!) {
    game(id: $gameId) {
      ...Game
    }
  }
  ${GameFragmentDoc}
  ${ContestFragmentDoc}
  ${VersionedFragmentDoc}
  ${TurnFragmentDoc}
  ${SecretFragmentDoc}
  ${HintFragmentDoc}
  ${DuelFragmentDoc}
  ${DuelGuessFragmentDoc}
  ${PairsFragmentDoc}
` as unknown as DocumentNode<GameQuery, GameQueryVariables>;
export const GameEventsDocument = gql`
  subscription GameEvents($gameId: ID!, $afterVersion: Int!) {
    gameEvents(gameId: $gameId, afterVersion: $afterVersion) {
      game {
        ...Game
      }
    }
  }
  ${GameFragmentDoc}
  ${ContestFragmentDoc}
  ${VersionedFragmentDoc}
  ${TurnFragmentDoc}
  ${SecretFragmentDoc}
  ${HintFragmentDoc}
  ${DuelFragmentDoc}
  ${DuelGuessFragmentDoc}
  ${PairsFragmentDoc}
` as unknown as DocumentNode<GameEventsSubscription, GameEventsSubscriptionVariables>;
export const ServerTimeDocument = gql`
  query ServerTime {
    serverTime
  }
` as unknown as DocumentNode<ServerTimeQuery, ServerTimeQueryVariables>;
export const TranscriptDocument = gql`
  query Transcript($gameId: ID!) {
    transcript(gameId: $gameId)
  }
` as unknown as DocumentNode<TranscriptQuery, TranscriptQueryVariables>;
export const RegisterPlayersDocument = gql`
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
  ${ContestFragmentDoc}
  ${VersionedFragmentDoc}
  ${TurnFragmentDoc}
  ${SecretFragmentDoc}
  ${HintFragmentDoc}
` as unknown as DocumentNode<RegisterPlayersMutation, RegisterPlayersMutationVariables>;
export const JoinContestDocument = gql`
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
  ${ContestFragmentDoc}
  ${VersionedFragmentDoc}
  ${TurnFragmentDoc}
  ${SecretFragmentDoc}
  ${HintFragmentDoc}
` as unknown as DocumentNode<JoinContestMutation, JoinContestMutationVariables>;
export const StartDuelDocument = gql`
  mutation StartDuel($input: StartDuelInput!) {
    startDuel(input: $input) {
      duel {
        ...Duel
      }
      token
    }
  }
  ${DuelFragmentDoc}
  ${VersionedFragmentDoc}
  ${SecretFragmentDoc}
  ${DuelGuessFragmentDoc}
  ${HintFragmentDoc}
` as unknown as DocumentNode<StartDuelMutation, StartDuelMutationVariables>;
export const StartPairsDocument = gql`
  mutation StartPairs($input: StartPairsInput!) {
    startPairs(input: $input) {
      pairs {
        ...Pairs
      }
      token
    }
  }
  ${PairsFragmentDoc}
  ${VersionedFragmentDoc}
  ${SecretFragmentDoc}
` as unknown as DocumentNode<StartPairsMutation, StartPairsMutationVariables>;
export const OfferRematchDocument = gql`
  mutation OfferRematch($input: OfferRematchInput!) {
    offerRematch(input: $input) {
      contest {
        ...Contest
      }
    }
  }
  ${ContestFragmentDoc}
  ${VersionedFragmentDoc}
  ${TurnFragmentDoc}
  ${SecretFragmentDoc}
  ${HintFragmentDoc}
` as unknown as DocumentNode<OfferRematchMutation, OfferRematchMutationVariables>;
export const RematchOfferedDocument = gql`
  subscription RematchOffered($gameId: ID!) {
    rematchOffered(gameId: $gameId) {
      ...Contest
    }
  }
  ${ContestFragmentDoc}
  ${VersionedFragmentDoc}
  ${TurnFragmentDoc}
  ${SecretFragmentDoc}
  ${HintFragmentDoc}
` as unknown as DocumentNode<RematchOfferedSubscription, RematchOfferedSubscriptionVariables>;
export const StartTurnDocument = gql`
  mutation StartTurn($input: TurnInput!) {
    reply: startTurn(input: $input) {
      game: contest {
        ...Contest
      }
    }
  }
  ${ContestFragmentDoc}
  ${VersionedFragmentDoc}
  ${TurnFragmentDoc}
  ${SecretFragmentDoc}
  ${HintFragmentDoc}
` as unknown as DocumentNode<StartTurnMutation, StartTurnMutationVariables>;
export const SubmitGuessDocument = gql`
  mutation SubmitGuess($input: SubmitGuessInput!) {
    reply: submitGuess(input: $input) {
      game: contest {
        ...Contest
      }
    }
  }
  ${ContestFragmentDoc}
  ${VersionedFragmentDoc}
  ${TurnFragmentDoc}
  ${SecretFragmentDoc}
  ${HintFragmentDoc}
` as unknown as DocumentNode<SubmitGuessMutation, SubmitGuessMutationVariables>;
export const ForfeitTurnDocument = gql`
  mutation ForfeitTurn($input: TurnInput!) {
    reply: forfeitTurn(input: $input) {
      game: contest {
        ...Contest
      }
    }
  }
  ${ContestFragmentDoc}
  ${VersionedFragmentDoc}
  ${TurnFragmentDoc}
  ${SecretFragmentDoc}
  ${HintFragmentDoc}
` as unknown as DocumentNode<ForfeitTurnMutation, ForfeitTurnMutationVariables>;
export const AnswerDuelGuessDocument = gql`
  mutation AnswerDuelGuess($input: AnswerDuelGuessInput!) {
    reply: answerDuelGuess(input: $input) {
      game: duel {
        ...Duel
      }
    }
  }
  ${DuelFragmentDoc}
  ${VersionedFragmentDoc}
  ${SecretFragmentDoc}
  ${DuelGuessFragmentDoc}
  ${HintFragmentDoc}
` as unknown as DocumentNode<AnswerDuelGuessMutation, AnswerDuelGuessMutationVariables>;
export const SubmitDuelGuessDocument = gql`
  mutation SubmitDuelGuess($input: SubmitDuelGuessInput!) {
    reply: submitDuelGuess(input: $input) {
      game: duel {
        ...Duel
      }
    }
  }
  ${DuelFragmentDoc}
  ${VersionedFragmentDoc}
  ${SecretFragmentDoc}
  ${DuelGuessFragmentDoc}
  ${HintFragmentDoc}
` as unknown as DocumentNode<SubmitDuelGuessMutation, SubmitDuelGuessMutationVariables>;
export const CorrectDuelHintsDocument = gql`
  mutation CorrectDuelHints($input: CorrectDuelHintsInput!) {
    reply: correctDuelHints(input: $input) {
      game: duel {
        ...Duel
      }
    }
  }
  ${DuelFragmentDoc}
  ${VersionedFragmentDoc}
  ${SecretFragmentDoc}
  ${DuelGuessFragmentDoc}
  ${HintFragmentDoc}
` as unknown as DocumentNode<CorrectDuelHintsMutation, CorrectDuelHintsMutationVariables>;
export const ResignDuelDocument = gql`
  mutation ResignDuel($input: ResignDuelInput!) {
    reply: resignDuel(input: $input) {
      game: duel {
        ...Duel
      }
    }
  }
  ${DuelFragmentDoc}
  ${VersionedFragmentDoc}
  ${SecretFragmentDoc}
  ${DuelGuessFragmentDoc}
  ${HintFragmentDoc}
` as unknown as DocumentNode<ResignDuelMutation, ResignDuelMutationVariables>;
export const RevealCellDocument = gql`
  mutation RevealCell($input: RevealCellInput!) {
    reply: revealCell(input: $input) {
      game: pairs {
        ...Pairs
      }
    }
  }
  ${PairsFragmentDoc}
  ${VersionedFragmentDoc}
  ${SecretFragmentDoc}
` as unknown as DocumentNode<RevealCellMutation, RevealCellMutationVariables>;
