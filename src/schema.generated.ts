// Generated from src/*/*.graphql by `npm run generate`. Do not edit.
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string };
  String: { input: string; output: string };
  Boolean: { input: boolean; output: boolean };
  Int: { input: number; output: number };
  Float: { input: number; output: number };
  DateTime: { input: Date; output: Date | number | string };
  Date: { input: string; output: string };
  JSON: { input: unknown; output: unknown };
};

export type AuditCheck = 'CHAIN' | 'COMMITMENT' | 'RULES' | 'RECEIPT' | 'READ_MODEL';

export type AuditFinding = {
  readonly check: AuditCheck;
  readonly version: Maybe<Scalars['Int']['output']>;
  readonly summary: Scalars['String']['output'];
  readonly message: Scalars['String']['output'];
};

export type AuditReport = {
  readonly valid: Scalars['Boolean']['output'];
  readonly complete: Scalars['Boolean']['output'];
  readonly eventCount: Scalars['Int']['output'];
  readonly headHash: Scalars['String']['output'];
  readonly findings: ReadonlyArray<AuditFinding>;
};

export type Query = {
  readonly serverVersion: Scalars['String']['output'];
  readonly audit: Maybe<AuditReport>;
  readonly contest: Maybe<Contest>;
  readonly hintHistory: Maybe<ReadonlyArray<Attempt>>;
  readonly ranking: Maybe<ReadonlyArray<Standing>>;
  readonly leaderboard: LeaderboardConnection;
  readonly dailyStandings: DailyStandingConnection;
  readonly duel: Maybe<Duel>;
  readonly feed: FeedPage;
  readonly erasure: Maybe<Erasure>;
  readonly game: Maybe<Game>;
  readonly games: GameConnection;
  readonly viewer: Maybe<Viewer>;
  readonly serverTime: Scalars['DateTime']['output'];
  readonly events: Maybe<ReadonlyArray<GameEvent>>;
  readonly transcript: Maybe<Scalars['JSON']['output']>;
  readonly review: Maybe<ReadonlyArray<GuessReview>>;
  readonly statistics: Statistics;
  readonly gameDefinitions: ReadonlyArray<GameDefinition>;
  readonly match: Maybe<Match>;
  readonly matchView: Maybe<Scalars['JSON']['output']>;
  readonly pairs: Maybe<Pairs>;
  readonly me: Maybe<Me>;
  readonly player: Maybe<Player>;
  readonly seatedPlayers: Maybe<ReadonlyArray<Maybe<Player>>>;
  readonly tournament: Maybe<Tournament>;
  readonly tournamentRole: Maybe<TournamentRole>;
  readonly tournamentTranscript: Maybe<Scalars['JSON']['output']>;
};

export type QueryAuditArgs = {
  gameId: Scalars['ID']['input'];
  receipt?: InputMaybe<Scalars['String']['input']>;
};

export type QueryContestArgs = {
  id: Scalars['ID']['input'];
  atVersion?: InputMaybe<Scalars['Int']['input']>;
};

export type QueryHintHistoryArgs = {
  gameId: Scalars['ID']['input'];
  seat?: InputMaybe<Scalars['Int']['input']>;
};

export type QueryRankingArgs = {
  gameId: Scalars['ID']['input'];
};

export type QueryLeaderboardArgs = {
  league?: InputMaybe<Scalars['ID']['input']>;
  since?: InputMaybe<Scalars['DateTime']['input']>;
  playerName?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};

export type QueryDailyStandingsArgs = {
  period: Scalars['String']['input'];
  game?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};

export type QueryDuelArgs = {
  id: Scalars['ID']['input'];
  atVersion?: InputMaybe<Scalars['Int']['input']>;
};

export type QueryFeedArgs = {
  scope: FeedScope;
  after?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
};

export type QueryErasureArgs = {
  id: Scalars['ID']['input'];
};

export type QueryGameArgs = {
  id: Scalars['ID']['input'];
  atVersion?: InputMaybe<Scalars['Int']['input']>;
};

export type QueryGamesArgs = {
  filter?: InputMaybe<GameFilter>;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};

export type QueryViewerArgs = {
  gameId: Scalars['ID']['input'];
  token?: InputMaybe<Scalars['String']['input']>;
};

export type QueryEventsArgs = {
  gameId: Scalars['ID']['input'];
  afterVersion: Scalars['Int']['input'];
};

export type QueryTranscriptArgs = {
  gameId: Scalars['ID']['input'];
  signed: Scalars['Boolean']['input'];
};

export type QueryReviewArgs = {
  gameId: Scalars['ID']['input'];
  seat: Scalars['Int']['input'];
};

export type QueryStatisticsArgs = {
  playerName?: InputMaybe<Scalars['String']['input']>;
};

export type QueryMatchArgs = {
  id: Scalars['ID']['input'];
  atVersion?: InputMaybe<Scalars['Int']['input']>;
};

export type QueryMatchViewArgs = {
  gameId: Scalars['ID']['input'];
  token?: InputMaybe<Scalars['String']['input']>;
};

export type QueryPairsArgs = {
  id: Scalars['ID']['input'];
  atVersion?: InputMaybe<Scalars['Int']['input']>;
};

export type QueryPlayerArgs = {
  id: Scalars['ID']['input'];
};

export type QuerySeatedPlayersArgs = {
  gameId: Scalars['ID']['input'];
};

export type QueryTournamentArgs = {
  id: Scalars['ID']['input'];
};

export type QueryTournamentRoleArgs = {
  tournamentId: Scalars['ID']['input'];
};

export type QueryTournamentTranscriptArgs = {
  tournamentId: Scalars['ID']['input'];
};

export type Mutation = {
  readonly registerPlayers: RegisterPlayersPayload;
  readonly joinContest: JoinContestPayload;
  readonly startTurn: TurnPayload;
  readonly submitGuess: SubmitGuessPayload;
  readonly forfeitTurn: TurnPayload;
  readonly offerRematch: ContestPayload;
  readonly playDaily: ContestPayload;
  readonly playDailyMatch: MatchPayload;
  readonly startDuel: StartDuelPayload;
  readonly answerDuelGuess: DuelPayload;
  readonly submitDuelGuess: DuelPayload;
  readonly correctDuelHints: DuelPayload;
  readonly resignDuel: DuelPayload;
  readonly setHidden: HiddenPayload;
  readonly createMatch: CreateMatchPayload;
  readonly joinMatch: JoinMatchPayload;
  readonly startMatch: MatchPayload;
  readonly makeMove: MatchPayload;
  readonly resignMatch: MatchPayload;
  readonly startPairs: StartPairsPayload;
  readonly revealCell: RevealCellPayload;
  readonly createPlayer: PlayerKeyPayload;
  readonly renamePlayer: PlayerPayload;
  readonly replacePlayerKey: PlayerKeyPayload;
  readonly deletePlayer: DeletedPayload;
  readonly createTournament: CreateTournamentPayload;
  readonly joinTournament: EntrantPayload;
  readonly playRound: ContestPayload;
  readonly playRoundMatch: MatchPayload;
  readonly setEntryOpen: TournamentPayload;
  readonly renameEntrant: EntrantPayload;
  readonly removeEntrant: TournamentPayload;
  readonly reissueEntry: ReissueEntryPayload;
  readonly openRound: TournamentPayload;
  readonly closeRound: TournamentPayload;
  readonly finishTournament: TournamentPayload;
  readonly deleteTournament: DeletedPayload;
};

export type MutationRegisterPlayersArgs = {
  input: RegisterPlayersInput;
};

export type MutationJoinContestArgs = {
  input: JoinContestInput;
};

export type MutationStartTurnArgs = {
  input: TurnInput;
};

export type MutationSubmitGuessArgs = {
  input: SubmitGuessInput;
};

export type MutationForfeitTurnArgs = {
  input: TurnInput;
};

export type MutationOfferRematchArgs = {
  input: OfferRematchInput;
};

export type MutationPlayDailyArgs = {
  input: PlayDailyInput;
};

export type MutationPlayDailyMatchArgs = {
  input: PlayDailyMatchInput;
};

export type MutationStartDuelArgs = {
  input: StartDuelInput;
};

export type MutationAnswerDuelGuessArgs = {
  input: AnswerDuelGuessInput;
};

export type MutationSubmitDuelGuessArgs = {
  input: SubmitDuelGuessInput;
};

export type MutationCorrectDuelHintsArgs = {
  input: CorrectDuelHintsInput;
};

export type MutationResignDuelArgs = {
  input: ResignDuelInput;
};

export type MutationSetHiddenArgs = {
  input: SetHiddenInput;
};

export type MutationCreateMatchArgs = {
  input: CreateMatchInput;
};

export type MutationJoinMatchArgs = {
  input: JoinMatchInput;
};

export type MutationStartMatchArgs = {
  input: StartMatchInput;
};

export type MutationMakeMoveArgs = {
  input: MakeMoveInput;
};

export type MutationResignMatchArgs = {
  input: ResignMatchInput;
};

export type MutationStartPairsArgs = {
  input: StartPairsInput;
};

export type MutationRevealCellArgs = {
  input: RevealCellInput;
};

export type MutationCreatePlayerArgs = {
  input: CreatePlayerInput;
};

export type MutationRenamePlayerArgs = {
  input: RenamePlayerInput;
};

export type MutationReplacePlayerKeyArgs = {
  input: ReplacePlayerKeyInput;
};

export type MutationCreateTournamentArgs = {
  input: CreateTournamentInput;
};

export type MutationJoinTournamentArgs = {
  input: JoinTournamentInput;
};

export type MutationPlayRoundArgs = {
  input: RoundInput;
};

export type MutationPlayRoundMatchArgs = {
  input: RoundInput;
};

export type MutationSetEntryOpenArgs = {
  input: SetEntryOpenInput;
};

export type MutationRenameEntrantArgs = {
  input: RenameEntrantInput;
};

export type MutationRemoveEntrantArgs = {
  input: EntrantInput;
};

export type MutationReissueEntryArgs = {
  input: EntrantInput;
};

export type MutationOpenRoundArgs = {
  input: OpenRoundInput;
};

export type MutationCloseRoundArgs = {
  input: RoundInput;
};

export type MutationFinishTournamentArgs = {
  input: TournamentInput;
};

export type MutationDeleteTournamentArgs = {
  input: TournamentInput;
};

export type Subscription = {
  readonly rankingChanged: ReadonlyArray<Standing>;
  readonly rematchOffered: Contest;
  readonly leaderboardChanged: ReadonlyArray<LeaderboardEntry>;
  readonly dailyStandingsChanged: ReadonlyArray<DailyStanding>;
  readonly feed: FeedEntry;
  readonly gameEvents: GameEvent;
  readonly gameUpdated: Game;
  readonly gamesUpdated: GameUpdate;
  readonly lobbyChanged: Game;
  readonly matchViewChanged: Maybe<Scalars['JSON']['output']>;
  readonly tournamentUpdated: Tournament;
};

export type SubscriptionRankingChangedArgs = {
  gameId: Scalars['ID']['input'];
};

export type SubscriptionRematchOfferedArgs = {
  gameId: Scalars['ID']['input'];
};

export type SubscriptionLeaderboardChangedArgs = {
  league?: InputMaybe<Scalars['ID']['input']>;
  first: Scalars['Int']['input'];
};

export type SubscriptionDailyStandingsChangedArgs = {
  period: Scalars['String']['input'];
  game?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
};

export type SubscriptionFeedArgs = {
  scope: FeedScope;
  after?: InputMaybe<Scalars['String']['input']>;
};

export type SubscriptionGameEventsArgs = {
  gameId: Scalars['ID']['input'];
  afterVersion: Scalars['Int']['input'];
};

export type SubscriptionGameUpdatedArgs = {
  gameId: Scalars['ID']['input'];
};

export type SubscriptionGamesUpdatedArgs = {
  filter?: InputMaybe<GameFilter>;
};

export type SubscriptionMatchViewChangedArgs = {
  gameId: Scalars['ID']['input'];
  token?: InputMaybe<Scalars['String']['input']>;
};

export type SubscriptionTournamentUpdatedArgs = {
  id: Scalars['ID']['input'];
  untilDeleted: Scalars['Boolean']['input'];
};

export type ErrorCode =
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'COMMAND_ID_REUSED'
  | 'INVALID_ARGUMENT'
  | 'LIMIT_EXCEEDED'
  | 'RATE_LIMITED'
  | 'UNAVAILABLE'
  | 'INVALID_PLAYER_COUNT'
  | 'DUPLICATE_NAME'
  | 'SEAT_REQUIRED'
  | 'TURN_NOT_STARTED'
  | 'TURN_ALREADY_STARTED'
  | 'TURN_OVER'
  | 'INVALID_HINT'
  | 'CONTRADICTORY_HINT'
  | 'FEED_DIVERGED'
  | 'GAME_NOT_FOUND'
  | 'GAME_OVER'
  | 'STALE_MOVE'
  | 'INVALID_NAME'
  | 'NOT_YOUR_TURN'
  | 'INVALID_GUESS'
  | 'REVIEW_NOT_READY'
  | 'UNKNOWN_GAME'
  | 'ILLEGAL_MOVE'
  | 'CELL_OUT_OF_RANGE'
  | 'CELL_ALREADY_REVEALED'
  | 'TOURNAMENT_NOT_FOUND'
  | 'TOURNAMENT_OVER'
  | 'ENTRY_CLOSED'
  | 'ROUND_NOT_OPEN'
  | 'ROUND_IN_PROGRESS';

export type PageInfo = {
  readonly hasNextPage: Scalars['Boolean']['output'];
  readonly hasPreviousPage: Scalars['Boolean']['output'];
  readonly startCursor: Maybe<Scalars['String']['output']>;
  readonly endCursor: Maybe<Scalars['String']['output']>;
};

export type Rate = 'COMMANDS' | 'NEW_GAMES' | 'AUDITS' | 'REVIEWS';

export type ContestRulesInput = {
  readonly maxAttempts: Scalars['Int']['input'];
  readonly order: TurnOrder;
  readonly allowRepeatsInGuess: Scalars['Boolean']['input'];
  readonly turnSeconds?: InputMaybe<Scalars['Int']['input']>;
  readonly checkMode: Scalars['Boolean']['input'];
};

export type RegisterPlayersInput = {
  readonly names: ReadonlyArray<Scalars['String']['input']>;
  readonly rules?: InputMaybe<ContestRulesInput>;
  readonly listed: Scalars['Boolean']['input'];
  readonly leagueKey?: InputMaybe<Scalars['String']['input']>;
  readonly secrets?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  readonly seed?: InputMaybe<Scalars['String']['input']>;
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type SeatToken = {
  readonly seat: Scalars['Int']['output'];
  readonly playerName: Scalars['String']['output'];
  readonly token: Scalars['String']['output'];
  readonly secret: Maybe<Scalars['String']['output']>;
};

export type RegisterPlayersPayload = {
  readonly contest: Contest;
  readonly hostToken: Scalars['String']['output'];
  readonly inviteCode: Scalars['String']['output'];
  readonly seats: ReadonlyArray<SeatToken>;
};

export type JoinContestInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly inviteCode: Scalars['String']['input'];
  readonly name: Scalars['String']['input'];
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type JoinContestPayload = {
  readonly contest: Contest;
  readonly seat: SeatToken;
};

export type TurnInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly token?: InputMaybe<Scalars['String']['input']>;
  readonly seat?: InputMaybe<Scalars['Int']['input']>;
  readonly commandId?: InputMaybe<Scalars['ID']['input']>;
};

export type TurnPayload = {
  readonly contest: Contest;
  readonly turn: Turn;
};

export type SubmitGuessInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly token?: InputMaybe<Scalars['String']['input']>;
  readonly guess: Scalars['String']['input'];
  readonly seat?: InputMaybe<Scalars['Int']['input']>;
  readonly commandId?: InputMaybe<Scalars['ID']['input']>;
  readonly seenVersion?: InputMaybe<Scalars['Int']['input']>;
};

export type SubmitGuessPayload = {
  readonly contest: Contest;
  readonly turn: Turn;
  readonly attempt: Attempt;
  readonly message: Scalars['String']['output'];
};

export type OfferRematchInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly token?: InputMaybe<Scalars['String']['input']>;
  readonly leagueKey?: InputMaybe<Scalars['String']['input']>;
};

export type ContestPayload = {
  readonly contest: Contest;
};

export type PlayersRegistered = GameEvent & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
  readonly game: Game;
  readonly playerNames: ReadonlyArray<Scalars['String']['output']>;
};

export type PlayerJoined = GameEvent & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
  readonly game: Game;
  readonly turn: Turn;
};

export type TurnStarted = GameEvent & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
  readonly game: Game;
  readonly turn: Turn;
};

export type GuessSubmitted = GameEvent & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
  readonly game: Game;
  readonly attempt: Attempt;
};

export type TurnEnded = GameEvent & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
  readonly game: Game;
  readonly turn: Turn;
};

export type ContestEnded = GameEvent & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
  readonly game: Game;
  readonly ranking: ReadonlyArray<Standing>;
};

export type TurnOrder = 'IN_TURN' | 'SIMULTANEOUS';

export type TurnStatus =
  'WAITING' | 'PLAYING' | 'SOLVED' | 'FAILED' | 'FORFEITED' | 'TIMED_OUT' | 'ABANDONED';

export type ContestRules = {
  readonly maxAttempts: Scalars['Int']['output'];
  readonly order: TurnOrder;
  readonly allowRepeatsInGuess: Scalars['Boolean']['output'];
  readonly turnSeconds: Maybe<Scalars['Int']['output']>;
  readonly checkMode: Scalars['Boolean']['output'];
};

export type Contest = Game & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<Scalars['String']['output']>;
  readonly listed: Scalars['Boolean']['output'];
  readonly ranked: Scalars['Boolean']['output'];
  readonly secretSource: SecretSource;
  readonly version: Scalars['Int']['output'];
  readonly headHash: Scalars['String']['output'];
  readonly createdAt: Scalars['DateTime']['output'];
  readonly finishedAt: Maybe<Scalars['DateTime']['output']>;
  readonly expiresAt: Maybe<Scalars['DateTime']['output']>;
  readonly rules: ContestRules;
  readonly league: Maybe<Scalars['ID']['output']>;
  readonly currentSeat: Maybe<Scalars['Int']['output']>;
  readonly turns: ReadonlyArray<Turn>;
  readonly ranking: ReadonlyArray<Standing>;
};

export type Turn = {
  readonly id: Scalars['ID']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly playerName: Scalars['String']['output'];
  readonly status: TurnStatus;
  readonly secret: Secret;
  readonly attempts: ReadonlyArray<Attempt>;
  readonly attemptsLeft: Scalars['Int']['output'];
  readonly startedAt: Maybe<Scalars['DateTime']['output']>;
  readonly deadline: Maybe<Scalars['DateTime']['output']>;
  readonly elapsedMs: Maybe<Scalars['Float']['output']>;
};

export type Attempt = {
  readonly id: Scalars['ID']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly playerName: Scalars['String']['output'];
  readonly number: Scalars['Int']['output'];
  readonly guess: Scalars['String']['output'];
  readonly hint: Maybe<Hint>;
  readonly madeAt: Scalars['DateTime']['output'];
};

export type Standing = {
  readonly id: Scalars['ID']['output'];
  readonly rank: Maybe<Scalars['Int']['output']>;
  readonly seat: Scalars['Int']['output'];
  readonly playerName: Scalars['String']['output'];
  readonly status: TurnStatus;
  readonly attemptCount: Scalars['Int']['output'];
  readonly elapsedMs: Maybe<Scalars['Float']['output']>;
};

export type LeaderboardEntry = {
  readonly rank: Scalars['Int']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly playerName: Scalars['String']['output'];
  readonly attemptCount: Scalars['Int']['output'];
  readonly elapsedMs: Scalars['Float']['output'];
  readonly solvedAt: Scalars['DateTime']['output'];
};

export type LeaderboardEdge = {
  readonly cursor: Scalars['String']['output'];
  readonly node: LeaderboardEntry;
};

export type LeaderboardConnection = {
  readonly edges: ReadonlyArray<LeaderboardEdge>;
  readonly nodes: ReadonlyArray<LeaderboardEntry>;
  readonly pageInfo: PageInfo;
};

export type PlayDailyMatchInput = {
  readonly game: Scalars['String']['input'];
  readonly date: Scalars['Date']['input'];
};

export type PlayDailyInput = {
  readonly date: Scalars['Date']['input'];
};

export type Streak = {
  readonly current: Scalars['Int']['output'];
  readonly longest: Scalars['Int']['output'];
};

export type DailyResult = {
  readonly date: Scalars['Date']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly status: TurnStatus;
  readonly attemptCount: Scalars['Int']['output'];
  readonly points: Scalars['Int']['output'];
};

export type PlayerName = {
  readonly id: Scalars['ID']['output'];
  readonly name: Scalars['String']['output'];
};

export type DailyStanding = {
  readonly rank: Scalars['Int']['output'];
  readonly player: PlayerName;
  readonly points: Scalars['Int']['output'];
  readonly played: Scalars['Int']['output'];
  readonly elapsedMs: Scalars['Float']['output'];
};

export type DailyStandingEdge = {
  readonly cursor: Scalars['String']['output'];
  readonly node: DailyStanding;
};

export type DailyStandingConnection = {
  readonly edges: ReadonlyArray<DailyStandingEdge>;
  readonly nodes: ReadonlyArray<DailyStanding>;
  readonly pageInfo: PageInfo;
};

export type DuelRulesInput = {
  readonly level: ComputerLevel;
  readonly firstToGuess: DuelSide;
  readonly allowLeadingZero: Scalars['Boolean']['input'];
};

export type StartDuelInput = {
  readonly name: Scalars['String']['input'];
  readonly rules?: InputMaybe<DuelRulesInput>;
  readonly listed: Scalars['Boolean']['input'];
  readonly computerSecret?: InputMaybe<Scalars['String']['input']>;
  readonly seed?: InputMaybe<Scalars['String']['input']>;
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type StartDuelPayload = {
  readonly duel: Duel;
  readonly token: Scalars['String']['output'];
};

export type DuelPayload = {
  readonly duel: Duel;
  readonly message: Scalars['String']['output'];
};

export type AnswerDuelGuessInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly token?: InputMaybe<Scalars['String']['input']>;
  readonly hint: Scalars['String']['input'];
  readonly commandId?: InputMaybe<Scalars['ID']['input']>;
  readonly seenVersion?: InputMaybe<Scalars['Int']['input']>;
};

export type SubmitDuelGuessInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly token?: InputMaybe<Scalars['String']['input']>;
  readonly guess: Scalars['String']['input'];
  readonly commandId?: InputMaybe<Scalars['ID']['input']>;
  readonly seenVersion?: InputMaybe<Scalars['Int']['input']>;
};

export type HintCorrectionInput = {
  readonly round: Scalars['Int']['input'];
  readonly hint: Scalars['String']['input'];
};

export type CorrectDuelHintsInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly token?: InputMaybe<Scalars['String']['input']>;
  readonly corrections: ReadonlyArray<HintCorrectionInput>;
  readonly commandId?: InputMaybe<Scalars['ID']['input']>;
  readonly seenVersion?: InputMaybe<Scalars['Int']['input']>;
};

export type ResignDuelInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly token?: InputMaybe<Scalars['String']['input']>;
  readonly commandId?: InputMaybe<Scalars['ID']['input']>;
};

export type DuelStarted = GameEvent & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
  readonly game: Game;
  readonly playerNames: ReadonlyArray<Scalars['String']['output']>;
};

export type ComputerGuessed = GameEvent & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
  readonly game: Game;
  readonly duelGuess: DuelGuess;
};

export type PlayerAnswered = GameEvent & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
  readonly game: Game;
  readonly duelGuess: DuelGuess;
};

export type PlayerGuessed = GameEvent & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
  readonly game: Game;
  readonly duelGuess: DuelGuess;
};

export type HintsCorrected = GameEvent & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
  readonly game: Game;
  readonly computerGuesses: ReadonlyArray<DuelGuess>;
};

export type DuelEnded = GameEvent & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
  readonly game: Game;
  readonly winner: DuelSide;
};

export type DuelSide = 'COMPUTER' | 'PLAYER';

export type ComputerLevel = 'CASUAL' | 'PERFECT';

export type DuelMove = 'ANSWER' | 'GUESS';

export type DuelEnding = 'FOUND' | 'RESIGNED' | 'ABANDONED';

export type DuelRules = {
  readonly level: ComputerLevel;
  readonly firstToGuess: DuelSide;
  readonly allowLeadingZero: Scalars['Boolean']['output'];
};

export type Duel = Game & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<Scalars['String']['output']>;
  readonly listed: Scalars['Boolean']['output'];
  readonly ranked: Scalars['Boolean']['output'];
  readonly secretSource: SecretSource;
  readonly version: Scalars['Int']['output'];
  readonly headHash: Scalars['String']['output'];
  readonly createdAt: Scalars['DateTime']['output'];
  readonly finishedAt: Maybe<Scalars['DateTime']['output']>;
  readonly expiresAt: Maybe<Scalars['DateTime']['output']>;
  readonly rules: DuelRules;
  readonly awaiting: Maybe<DuelMove>;
  readonly computerSecret: Secret;
  readonly computerGuesses: ReadonlyArray<DuelGuess>;
  readonly playerGuesses: ReadonlyArray<DuelGuess>;
  readonly candidatesLeft: Scalars['Int']['output'];
  readonly winner: Maybe<DuelSide>;
  readonly ending: Maybe<DuelEnding>;
};

export type DuelGuess = {
  readonly id: Scalars['ID']['output'];
  readonly round: Scalars['Int']['output'];
  readonly guess: Scalars['String']['output'];
  readonly hint: Maybe<Hint>;
};

export type FeedScope = 'LISTED' | 'ALL';

export type FeedPage = {
  readonly entries: ReadonlyArray<FeedEntry>;
  readonly endCursor: Scalars['String']['output'];
  readonly hasNextPage: Scalars['Boolean']['output'];
  readonly headCursor: Scalars['String']['output'];
};

export type FeedEntry = {
  readonly cursor: Scalars['String']['output'];
  readonly position: Scalars['Float']['output'];
  readonly streamId: Scalars['ID']['output'];
  readonly streamType: Scalars['String']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
};

export type Erasure = {
  readonly erasedAt: Scalars['DateTime']['output'];
  readonly version: Scalars['Int']['output'];
  readonly headHash: Scalars['String']['output'];
};

export type GameKind = 'CONTEST' | 'DUEL' | 'MATCH' | 'PAIRS';

export type GameStatus = 'IN_PROGRESS' | 'FINISHED';

export type SecretSource = 'RANDOM' | 'SEEDED' | 'PRESET';

export type Game = {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<Scalars['String']['output']>;
  readonly listed: Scalars['Boolean']['output'];
  readonly ranked: Scalars['Boolean']['output'];
  readonly secretSource: SecretSource;
  readonly version: Scalars['Int']['output'];
  readonly headHash: Scalars['String']['output'];
  readonly createdAt: Scalars['DateTime']['output'];
  readonly finishedAt: Maybe<Scalars['DateTime']['output']>;
  readonly expiresAt: Maybe<Scalars['DateTime']['output']>;
};

export type GameEvent = {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
  readonly game: Game;
};

export type Viewer = {
  readonly isHost: Scalars['Boolean']['output'];
  readonly seats: ReadonlyArray<Scalars['Int']['output']>;
};

export type Hint = {
  readonly correct: Scalars['Int']['output'];
  readonly misplaced: Scalars['Int']['output'];
  readonly wrong: Scalars['Int']['output'];
  readonly cwp: Scalars['String']['output'];
  readonly plusMinus: Scalars['String']['output'];
};

export type Secret = {
  readonly commitment: Scalars['String']['output'];
  readonly value: Maybe<Scalars['String']['output']>;
  readonly salt: Maybe<Scalars['String']['output']>;
};

export type GameFilter = {
  readonly kind?: InputMaybe<GameKind>;
  readonly status?: InputMaybe<GameStatus>;
  readonly league?: InputMaybe<Scalars['ID']['input']>;
  readonly playerName?: InputMaybe<Scalars['String']['input']>;
  readonly createdAfter?: InputMaybe<Scalars['DateTime']['input']>;
  readonly createdBefore?: InputMaybe<Scalars['DateTime']['input']>;
  readonly game?: InputMaybe<Scalars['String']['input']>;
};

export type GameEdge = {
  readonly cursor: Scalars['String']['output'];
  readonly node: Game;
};

export type GameConnection = {
  readonly edges: ReadonlyArray<GameEdge>;
  readonly nodes: ReadonlyArray<Game>;
  readonly pageInfo: PageInfo;
};

export type GuessReview = {
  readonly number: Scalars['Int']['output'];
  readonly guess: Scalars['String']['output'];
  readonly wasPossible: Scalars['Boolean']['output'];
  readonly candidatesBefore: Scalars['Int']['output'];
  readonly candidatesAfter: Scalars['Int']['output'];
  readonly expectedBits: Scalars['Float']['output'];
  readonly actualBits: Scalars['Float']['output'];
  readonly bestGuess: Scalars['String']['output'];
  readonly bestExpectedBits: Scalars['Float']['output'];
};

export type Statistics = {
  readonly contestTurns: Scalars['Int']['output'];
  readonly solvedByAttempts: ReadonlyArray<Scalars['Int']['output']>;
  readonly duels: Scalars['Int']['output'];
  readonly duelsWonByPlayer: Scalars['Int']['output'];
  readonly pairsGames: Scalars['Int']['output'];
  readonly pairsWon: Scalars['Int']['output'];
};

export type SetHiddenInput = {
  readonly id: Scalars['ID']['input'];
  readonly hidden: Scalars['Boolean']['input'];
};

export type HiddenPayload = {
  readonly id: Scalars['ID']['output'];
  readonly hidden: Scalars['Boolean']['output'];
};

export type GameUpdate = {
  readonly gameId: Scalars['ID']['output'];
  readonly game: Maybe<Game>;
};

export type CreateMatchInput = {
  readonly game: Scalars['String']['input'];
  readonly name: Scalars['String']['input'];
  readonly listed: Scalars['Boolean']['input'];
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type CreateMatchPayload = {
  readonly match: Match;
  readonly token: Scalars['String']['output'];
  readonly inviteCode: Scalars['String']['output'];
};

export type JoinMatchInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly inviteCode: Scalars['String']['input'];
  readonly name: Scalars['String']['input'];
  readonly entropy: Scalars['String']['input'];
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type JoinMatchPayload = {
  readonly match: Match;
  readonly seat: Scalars['Int']['output'];
  readonly token: Scalars['String']['output'];
};

export type StartMatchInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly token?: InputMaybe<Scalars['String']['input']>;
  readonly entropy: Scalars['String']['input'];
  readonly commandId?: InputMaybe<Scalars['ID']['input']>;
};

export type MakeMoveInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly token?: InputMaybe<Scalars['String']['input']>;
  readonly move: Scalars['String']['input'];
  readonly data?: InputMaybe<Scalars['JSON']['input']>;
  readonly commandId?: InputMaybe<Scalars['ID']['input']>;
  readonly seenVersion?: InputMaybe<Scalars['Int']['input']>;
};

export type ResignMatchInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly token?: InputMaybe<Scalars['String']['input']>;
  readonly commandId?: InputMaybe<Scalars['ID']['input']>;
};

export type MatchPayload = {
  readonly match: Match;
  readonly view: Maybe<Scalars['JSON']['output']>;
};

export type GameDefinition = {
  readonly name: Scalars['String']['output'];
  readonly version: Scalars['Int']['output'];
  readonly title: Scalars['String']['output'];
  readonly description: Maybe<Scalars['String']['output']>;
  readonly minSeats: Scalars['Int']['output'];
  readonly maxSeats: Scalars['Int']['output'];
  readonly moves: ReadonlyArray<MoveDefinition>;
};

export type MoveDefinition = {
  readonly name: Scalars['String']['output'];
  readonly hidden: Scalars['Boolean']['output'];
  readonly jsonSchema: Maybe<Scalars['JSON']['output']>;
};

export type MatchEnding = 'PLAYED' | 'RESIGNED' | 'TIMED_OUT' | 'ABANDONED';

export type Match = Game & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<Scalars['String']['output']>;
  readonly listed: Scalars['Boolean']['output'];
  readonly ranked: Scalars['Boolean']['output'];
  readonly secretSource: SecretSource;
  readonly version: Scalars['Int']['output'];
  readonly headHash: Scalars['String']['output'];
  readonly createdAt: Scalars['DateTime']['output'];
  readonly finishedAt: Maybe<Scalars['DateTime']['output']>;
  readonly expiresAt: Maybe<Scalars['DateTime']['output']>;
  readonly game: Scalars['String']['output'];
  readonly rulesVersion: Scalars['Int']['output'];
  readonly definition: Maybe<GameDefinition>;
  readonly seedCommitment: Scalars['String']['output'];
  readonly started: Scalars['Boolean']['output'];
  readonly deadline: Maybe<Scalars['DateTime']['output']>;
  readonly state: Maybe<Scalars['JSON']['output']>;
  readonly toMove: ReadonlyArray<Scalars['Int']['output']>;
  readonly story: ReadonlyArray<Scalars['String']['output']>;
  readonly secret: Maybe<Scalars['JSON']['output']>;
  readonly ending: Maybe<MatchEnding>;
  readonly points: Maybe<ReadonlyArray<Scalars['Int']['output']>>;
};

export type MatchStoryArgs = {
  last: Scalars['Int']['input'];
};

export type MatchEvent = GameEvent & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
  readonly game: Game;
};

export type PairsRulesInput = {
  readonly maxGuesses: Scalars['Int']['input'];
};

export type StartPairsInput = {
  readonly name: Scalars['String']['input'];
  readonly rules?: InputMaybe<PairsRulesInput>;
  readonly listed: Scalars['Boolean']['input'];
  readonly board?: InputMaybe<ReadonlyArray<ReadonlyArray<Scalars['Int']['input']>>>;
  readonly seed?: InputMaybe<Scalars['String']['input']>;
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type StartPairsPayload = {
  readonly pairs: Pairs;
  readonly token: Scalars['String']['output'];
};

export type RevealCellInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly token?: InputMaybe<Scalars['String']['input']>;
  readonly row: Scalars['Int']['input'];
  readonly column: Scalars['Int']['input'];
  readonly commandId?: InputMaybe<Scalars['ID']['input']>;
  readonly seenVersion?: InputMaybe<Scalars['Int']['input']>;
};

export type RevealCellPayload = {
  readonly pairs: Pairs;
  readonly cell: Cell;
  readonly message: Scalars['String']['output'];
};

export type PairsStarted = GameEvent & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
  readonly game: Game;
  readonly playerNames: ReadonlyArray<Scalars['String']['output']>;
};

export type CellRevealed = GameEvent & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
  readonly game: Game;
  readonly cell: Cell;
};

export type PairsEnded = GameEvent & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly type: Scalars['String']['output'];
  readonly occurredAt: Scalars['DateTime']['output'];
  readonly data: Scalars['JSON']['output'];
  readonly previousHash: Maybe<Scalars['String']['output']>;
  readonly hash: Scalars['String']['output'];
  readonly game: Game;
  readonly outcome: PairsOutcome;
};

export type PairsOutcome = 'WON' | 'LOST' | 'ABANDONED';

export type PairsRules = {
  readonly maxGuesses: Scalars['Int']['output'];
};

export type Pairs = Game & {
  readonly id: Scalars['ID']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly playerNames: ReadonlyArray<Scalars['String']['output']>;
  readonly listed: Scalars['Boolean']['output'];
  readonly ranked: Scalars['Boolean']['output'];
  readonly secretSource: SecretSource;
  readonly version: Scalars['Int']['output'];
  readonly headHash: Scalars['String']['output'];
  readonly createdAt: Scalars['DateTime']['output'];
  readonly finishedAt: Maybe<Scalars['DateTime']['output']>;
  readonly expiresAt: Maybe<Scalars['DateTime']['output']>;
  readonly rules: PairsRules;
  readonly board: ReadonlyArray<ReadonlyArray<Scalars['Int']['output']>>;
  readonly revealed: ReadonlyArray<Cell>;
  readonly guessesLeft: Scalars['Int']['output'];
  readonly outcome: Maybe<PairsOutcome>;
  readonly match: Maybe<ReadonlyArray<Cell>>;
  readonly secret: Secret;
};

export type Cell = {
  readonly row: Scalars['Int']['output'];
  readonly column: Scalars['Int']['output'];
  readonly value: Scalars['Int']['output'];
};

export type CreatePlayerInput = {
  readonly name: Scalars['String']['input'];
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type RenamePlayerInput = {
  readonly name: Scalars['String']['input'];
};

export type ReplacePlayerKeyInput = {
  readonly idempotencyKey: Scalars['String']['input'];
};

export type PlayerPayload = {
  readonly player: Player;
};

export type PlayerKeyPayload = {
  readonly player: Player;
  readonly key: Scalars['String']['output'];
};

export type DeletedPayload = {
  readonly id: Scalars['ID']['output'];
};

export type Me = {
  readonly player: Player;
  readonly games: GameConnection;
  readonly data: Scalars['JSON']['output'];
  readonly tournaments: ReadonlyArray<Tournament>;
};

export type MeGamesArgs = {
  status?: InputMaybe<GameStatus>;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};

export type Player = {
  readonly id: Scalars['ID']['output'];
  readonly name: Scalars['String']['output'];
  readonly createdAt: Scalars['DateTime']['output'];
  readonly statistics: Statistics;
  readonly streak: Streak;
  readonly dailies: ReadonlyArray<DailyResult>;
  readonly dailyStanding: Maybe<DailyStanding>;
};

export type PlayerStreakArgs = {
  today?: InputMaybe<Scalars['Date']['input']>;
  game?: InputMaybe<Scalars['String']['input']>;
};

export type PlayerDailiesArgs = {
  period: Scalars['String']['input'];
  game?: InputMaybe<Scalars['String']['input']>;
};

export type PlayerDailyStandingArgs = {
  period: Scalars['String']['input'];
  game?: InputMaybe<Scalars['String']['input']>;
};

export type CreateTournamentInput = {
  readonly name: Scalars['String']['input'];
  readonly game?: InputMaybe<Scalars['String']['input']>;
  readonly turnSeconds: Scalars['Int']['input'];
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type JoinTournamentInput = {
  readonly code: Scalars['String']['input'];
  readonly name?: InputMaybe<Scalars['String']['input']>;
};

export type TournamentInput = {
  readonly tournamentId: Scalars['ID']['input'];
};

export type SetEntryOpenInput = {
  readonly tournamentId: Scalars['ID']['input'];
  readonly open: Scalars['Boolean']['input'];
};

export type EntrantInput = {
  readonly tournamentId: Scalars['ID']['input'];
  readonly entrant: Scalars['Int']['input'];
};

export type RenameEntrantInput = {
  readonly tournamentId: Scalars['ID']['input'];
  readonly entrant: Scalars['Int']['input'];
  readonly name: Scalars['String']['input'];
};

export type OpenRoundInput = {
  readonly tournamentId: Scalars['ID']['input'];
  readonly round: Scalars['Int']['input'];
  readonly seconds: Scalars['Int']['input'];
};

export type RoundInput = {
  readonly tournamentId: Scalars['ID']['input'];
  readonly round: Scalars['Int']['input'];
};

export type TournamentPayload = {
  readonly tournament: Tournament;
};

export type CreateTournamentPayload = {
  readonly tournament: Tournament;
  readonly joinCode: Scalars['String']['output'];
};

export type EntrantPayload = {
  readonly tournament: Tournament;
  readonly entrant: Scalars['Int']['output'];
};

export type ReissueEntryPayload = {
  readonly tournament: Tournament;
  readonly code: Scalars['String']['output'];
};

export type Tournament = {
  readonly id: Scalars['ID']['output'];
  readonly name: Scalars['String']['output'];
  readonly game: Maybe<Scalars['String']['output']>;
  readonly status: GameStatus;
  readonly entryOpen: Scalars['Boolean']['output'];
  readonly turnSeconds: Scalars['Int']['output'];
  readonly rounds: ReadonlyArray<Round>;
  readonly scoringFailed: Scalars['Boolean']['output'];
  readonly entrantCount: Scalars['Int']['output'];
  readonly standings: ReadonlyArray<TournamentStanding>;
  readonly standing: Maybe<TournamentStanding>;
};

export type TournamentStandingsArgs = {
  top?: InputMaybe<Scalars['Int']['input']>;
};

export type TournamentStandingArgs = {
  entrant: Scalars['Int']['input'];
};

export type TournamentRole = {
  readonly isOrganiser: Scalars['Boolean']['output'];
  readonly joinCode: Maybe<Scalars['String']['output']>;
  readonly entrant: Maybe<Scalars['Int']['output']>;
};

export type RoundStatus = 'OPEN' | 'SCORING' | 'SCORED';

export type Round = {
  readonly id: Scalars['ID']['output'];
  readonly number: Scalars['Int']['output'];
  readonly status: RoundStatus;
  readonly openedAt: Scalars['DateTime']['output'];
  readonly closesAt: Scalars['DateTime']['output'];
  readonly rulesVersion: Maybe<Scalars['Int']['output']>;
};

export type TournamentStanding = {
  readonly id: Scalars['ID']['output'];
  readonly rank: Scalars['Int']['output'];
  readonly entrant: Scalars['Int']['output'];
  readonly name: Scalars['String']['output'];
  readonly reissued: Scalars['Boolean']['output'];
  readonly points: Scalars['Int']['output'];
  readonly elapsedMs: Scalars['Float']['output'];
  readonly results: ReadonlyArray<RoundResult>;
  readonly latestResult: Maybe<RoundResult>;
};

export type RoundResult = {
  readonly round: Scalars['Int']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly status: TurnStatus;
  readonly attemptCount: Scalars['Int']['output'];
  readonly elapsedMs: Maybe<Scalars['Float']['output']>;
  readonly points: Scalars['Int']['output'];
};
