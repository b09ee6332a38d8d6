// Generated from src/cli/play/*.graphql by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> =
  T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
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

export type GameStatus = 'IN_PROGRESS' | 'FINISHED';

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

export type PingQueryVariables = Exact<{ [key: string]: never }>;

export type PingQuery = { readonly serverTime: string };

type Played_Contest_Fragment = {
  readonly gameId: string;
  readonly status: GameStatus;
  readonly version: number;
  readonly headHash: string;
};

type Played_Duel_Fragment = {
  readonly gameId: string;
  readonly status: GameStatus;
  readonly version: number;
  readonly headHash: string;
};

type Played_Pairs_Fragment = {
  readonly gameId: string;
  readonly status: GameStatus;
  readonly version: number;
  readonly headHash: string;
};

export type PlayedFragment = Played_Contest_Fragment | Played_Duel_Fragment | Played_Pairs_Fragment;

export type CommittedFragment = {
  readonly commitment: string;
  readonly value: string | null;
  readonly salt: string | null;
};

export type ContestFragment = {
  readonly rules: { readonly maxAttempts: number };
  readonly turns: ReadonlyArray<{
    readonly playerName: string;
    readonly status: TurnStatus;
    readonly attempts: ReadonlyArray<AttemptFragment>;
    readonly secret: CommittedFragment;
  }>;
  readonly ranking: ReadonlyArray<StandingFragment>;
} & Played_Contest_Fragment;

export type AttemptFragment = { readonly guess: string; readonly hint: { readonly cwp: string } | null };

export type StandingFragment = {
  readonly rank: number | null;
  readonly playerName: string;
  readonly status: TurnStatus;
  readonly attemptCount: number;
  readonly elapsedMs: number | null;
};

export type LookAtContestQueryVariables = Exact<{
  gameId: string;
}>;

export type LookAtContestQuery = { readonly game: ContestFragment | null };

export type RegisterPlayersMutationVariables = Exact<{
  input: RegisterPlayersInput;
}>;

export type RegisterPlayersMutation = {
  readonly reply: {
    readonly token: string;
    readonly seats: ReadonlyArray<{
      readonly seat: number;
      readonly playerName: string;
      readonly secret: string | null;
    }>;
    readonly game: ContestFragment;
  };
};

export type StartTurnMutationVariables = Exact<{
  input: TurnInput;
}>;

export type StartTurnMutation = { readonly reply: { readonly game: ContestFragment } };

export type SubmitGuessMutationVariables = Exact<{
  input: SubmitGuessInput;
}>;

export type SubmitGuessMutation = {
  readonly reply: {
    readonly message: string;
    readonly attempt: AttemptFragment;
    readonly game: ContestFragment;
  };
};

export type DuelFragment = {
  readonly awaiting: DuelMove | null;
  readonly candidatesLeft: number;
  readonly winner: DuelSide | null;
  readonly computerGuesses: ReadonlyArray<DuelGuessFragment>;
  readonly playerGuesses: ReadonlyArray<DuelGuessFragment>;
  readonly computerSecret: CommittedFragment;
} & Played_Duel_Fragment;

export type DuelGuessFragment = {
  readonly round: number;
  readonly guess: string;
  readonly hint: { readonly plusMinus: string } | null;
};

export type DuelReplyFragment = { readonly message: string; readonly game: DuelFragment };

export type LookAtDuelQueryVariables = Exact<{
  gameId: string;
}>;

export type LookAtDuelQuery = { readonly game: DuelFragment | null };

export type StartDuelMutationVariables = Exact<{
  input: StartDuelInput;
}>;

export type StartDuelMutation = { readonly reply: { readonly token: string; readonly game: DuelFragment } };

export type AnswerDuelGuessMutationVariables = Exact<{
  input: AnswerDuelGuessInput;
}>;

export type AnswerDuelGuessMutation = { readonly reply: DuelReplyFragment };

export type SubmitDuelGuessMutationVariables = Exact<{
  input: SubmitDuelGuessInput;
}>;

export type SubmitDuelGuessMutation = { readonly reply: DuelReplyFragment };

export type CorrectDuelHintsMutationVariables = Exact<{
  input: CorrectDuelHintsInput;
}>;

export type CorrectDuelHintsMutation = { readonly reply: DuelReplyFragment };

export type ResignDuelMutationVariables = Exact<{
  input: ResignDuelInput;
}>;

export type ResignDuelMutation = { readonly reply: DuelReplyFragment };

export type PairsFragment = {
  readonly board: ReadonlyArray<ReadonlyArray<number>>;
  readonly guessesLeft: number;
  readonly outcome: PairsOutcome | null;
  readonly secret: CommittedFragment;
} & Played_Pairs_Fragment;

export type LookAtPairsQueryVariables = Exact<{
  gameId: string;
}>;

export type LookAtPairsQuery = { readonly game: PairsFragment | null };

export type StartPairsMutationVariables = Exact<{
  input: StartPairsInput;
}>;

export type StartPairsMutation = { readonly reply: { readonly token: string; readonly game: PairsFragment } };

export type RevealCellMutationVariables = Exact<{
  input: RevealCellInput;
}>;

export type RevealCellMutation = {
  readonly reply: { readonly message: string; readonly game: PairsFragment };
};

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
export const PlayedFragmentDoc = new TypedDocumentString(
  `
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
    `,
  { fragmentName: 'Played' },
) as unknown as TypedDocumentString<PlayedFragment, unknown>;
export const AttemptFragmentDoc = new TypedDocumentString(
  `
    fragment Attempt on Attempt {
  guess
  hint {
    cwp
  }
}
    `,
  { fragmentName: 'Attempt' },
) as unknown as TypedDocumentString<AttemptFragment, unknown>;
export const CommittedFragmentDoc = new TypedDocumentString(
  `
    fragment Committed on Secret {
  commitment
  value
  salt
}
    `,
  { fragmentName: 'Committed' },
) as unknown as TypedDocumentString<CommittedFragment, unknown>;
export const StandingFragmentDoc = new TypedDocumentString(
  `
    fragment Standing on Standing {
  rank
  playerName
  status
  attemptCount
  elapsedMs
}
    `,
  { fragmentName: 'Standing' },
) as unknown as TypedDocumentString<StandingFragment, unknown>;
export const ContestFragmentDoc = new TypedDocumentString(
  `
    fragment Contest on Contest {
  ...Played
  rules {
    maxAttempts
  }
  turns {
    playerName
    status
    attempts {
      ...Attempt
    }
    secret {
      ...Committed
    }
  }
  ranking {
    ...Standing
  }
}
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
fragment Committed on Secret {
  commitment
  value
  salt
}
fragment Attempt on Attempt {
  guess
  hint {
    cwp
  }
}
fragment Standing on Standing {
  rank
  playerName
  status
  attemptCount
  elapsedMs
}`,
  { fragmentName: 'Contest' },
) as unknown as TypedDocumentString<ContestFragment, unknown>;
export const DuelGuessFragmentDoc = new TypedDocumentString(
  `
    fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    plusMinus
  }
}
    `,
  { fragmentName: 'DuelGuess' },
) as unknown as TypedDocumentString<DuelGuessFragment, unknown>;
export const DuelFragmentDoc = new TypedDocumentString(
  `
    fragment Duel on Duel {
  ...Played
  awaiting
  candidatesLeft
  winner
  computerGuesses {
    ...DuelGuess
  }
  playerGuesses {
    ...DuelGuess
  }
  computerSecret {
    ...Committed
  }
}
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
fragment Committed on Secret {
  commitment
  value
  salt
}
fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    plusMinus
  }
}`,
  { fragmentName: 'Duel' },
) as unknown as TypedDocumentString<DuelFragment, unknown>;
export const DuelReplyFragmentDoc = new TypedDocumentString(
  `
    fragment DuelReply on DuelPayload {
  message
  game: duel {
    ...Duel
  }
}
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
fragment Committed on Secret {
  commitment
  value
  salt
}
fragment Duel on Duel {
  ...Played
  awaiting
  candidatesLeft
  winner
  computerGuesses {
    ...DuelGuess
  }
  playerGuesses {
    ...DuelGuess
  }
  computerSecret {
    ...Committed
  }
}
fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    plusMinus
  }
}`,
  { fragmentName: 'DuelReply' },
) as unknown as TypedDocumentString<DuelReplyFragment, unknown>;
export const PairsFragmentDoc = new TypedDocumentString(
  `
    fragment Pairs on Pairs {
  ...Played
  board
  guessesLeft
  outcome
  secret {
    ...Committed
  }
}
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
fragment Committed on Secret {
  commitment
  value
  salt
}`,
  { fragmentName: 'Pairs' },
) as unknown as TypedDocumentString<PairsFragment, unknown>;
export const PingDocument = new TypedDocumentString(`
    query Ping {
  serverTime
}
    `) as unknown as TypedDocumentString<PingQuery, PingQueryVariables>;
export const LookAtContestDocument = new TypedDocumentString(`
    query LookAtContest($gameId: ID!) {
  game: contest(id: $gameId) {
    ...Contest
  }
}
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
fragment Committed on Secret {
  commitment
  value
  salt
}
fragment Contest on Contest {
  ...Played
  rules {
    maxAttempts
  }
  turns {
    playerName
    status
    attempts {
      ...Attempt
    }
    secret {
      ...Committed
    }
  }
  ranking {
    ...Standing
  }
}
fragment Attempt on Attempt {
  guess
  hint {
    cwp
  }
}
fragment Standing on Standing {
  rank
  playerName
  status
  attemptCount
  elapsedMs
}`) as unknown as TypedDocumentString<LookAtContestQuery, LookAtContestQueryVariables>;
export const RegisterPlayersDocument = new TypedDocumentString(`
    mutation RegisterPlayers($input: RegisterPlayersInput!) {
  reply: registerPlayers(input: $input) {
    token: hostToken
    seats {
      seat
      playerName
      secret
    }
    game: contest {
      ...Contest
    }
  }
}
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
fragment Committed on Secret {
  commitment
  value
  salt
}
fragment Contest on Contest {
  ...Played
  rules {
    maxAttempts
  }
  turns {
    playerName
    status
    attempts {
      ...Attempt
    }
    secret {
      ...Committed
    }
  }
  ranking {
    ...Standing
  }
}
fragment Attempt on Attempt {
  guess
  hint {
    cwp
  }
}
fragment Standing on Standing {
  rank
  playerName
  status
  attemptCount
  elapsedMs
}`) as unknown as TypedDocumentString<RegisterPlayersMutation, RegisterPlayersMutationVariables>;
export const StartTurnDocument = new TypedDocumentString(`
    mutation StartTurn($input: TurnInput!) {
  reply: startTurn(input: $input) {
    game: contest {
      ...Contest
    }
  }
}
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
fragment Committed on Secret {
  commitment
  value
  salt
}
fragment Contest on Contest {
  ...Played
  rules {
    maxAttempts
  }
  turns {
    playerName
    status
    attempts {
      ...Attempt
    }
    secret {
      ...Committed
    }
  }
  ranking {
    ...Standing
  }
}
fragment Attempt on Attempt {
  guess
  hint {
    cwp
  }
}
fragment Standing on Standing {
  rank
  playerName
  status
  attemptCount
  elapsedMs
}`) as unknown as TypedDocumentString<StartTurnMutation, StartTurnMutationVariables>;
export const SubmitGuessDocument = new TypedDocumentString(`
    mutation SubmitGuess($input: SubmitGuessInput!) {
  reply: submitGuess(input: $input) {
    message
    attempt {
      ...Attempt
    }
    game: contest {
      ...Contest
    }
  }
}
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
fragment Committed on Secret {
  commitment
  value
  salt
}
fragment Contest on Contest {
  ...Played
  rules {
    maxAttempts
  }
  turns {
    playerName
    status
    attempts {
      ...Attempt
    }
    secret {
      ...Committed
    }
  }
  ranking {
    ...Standing
  }
}
fragment Attempt on Attempt {
  guess
  hint {
    cwp
  }
}
fragment Standing on Standing {
  rank
  playerName
  status
  attemptCount
  elapsedMs
}`) as unknown as TypedDocumentString<SubmitGuessMutation, SubmitGuessMutationVariables>;
export const LookAtDuelDocument = new TypedDocumentString(`
    query LookAtDuel($gameId: ID!) {
  game: duel(id: $gameId) {
    ...Duel
  }
}
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
fragment Committed on Secret {
  commitment
  value
  salt
}
fragment Duel on Duel {
  ...Played
  awaiting
  candidatesLeft
  winner
  computerGuesses {
    ...DuelGuess
  }
  playerGuesses {
    ...DuelGuess
  }
  computerSecret {
    ...Committed
  }
}
fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    plusMinus
  }
}`) as unknown as TypedDocumentString<LookAtDuelQuery, LookAtDuelQueryVariables>;
export const StartDuelDocument = new TypedDocumentString(`
    mutation StartDuel($input: StartDuelInput!) {
  reply: startDuel(input: $input) {
    token
    game: duel {
      ...Duel
    }
  }
}
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
fragment Committed on Secret {
  commitment
  value
  salt
}
fragment Duel on Duel {
  ...Played
  awaiting
  candidatesLeft
  winner
  computerGuesses {
    ...DuelGuess
  }
  playerGuesses {
    ...DuelGuess
  }
  computerSecret {
    ...Committed
  }
}
fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    plusMinus
  }
}`) as unknown as TypedDocumentString<StartDuelMutation, StartDuelMutationVariables>;
export const AnswerDuelGuessDocument = new TypedDocumentString(`
    mutation AnswerDuelGuess($input: AnswerDuelGuessInput!) {
  reply: answerDuelGuess(input: $input) {
    ...DuelReply
  }
}
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
fragment Committed on Secret {
  commitment
  value
  salt
}
fragment Duel on Duel {
  ...Played
  awaiting
  candidatesLeft
  winner
  computerGuesses {
    ...DuelGuess
  }
  playerGuesses {
    ...DuelGuess
  }
  computerSecret {
    ...Committed
  }
}
fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    plusMinus
  }
}
fragment DuelReply on DuelPayload {
  message
  game: duel {
    ...Duel
  }
}`) as unknown as TypedDocumentString<AnswerDuelGuessMutation, AnswerDuelGuessMutationVariables>;
export const SubmitDuelGuessDocument = new TypedDocumentString(`
    mutation SubmitDuelGuess($input: SubmitDuelGuessInput!) {
  reply: submitDuelGuess(input: $input) {
    ...DuelReply
  }
}
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
fragment Committed on Secret {
  commitment
  value
  salt
}
fragment Duel on Duel {
  ...Played
  awaiting
  candidatesLeft
  winner
  computerGuesses {
    ...DuelGuess
  }
  playerGuesses {
    ...DuelGuess
  }
  computerSecret {
    ...Committed
  }
}
fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    plusMinus
  }
}
fragment DuelReply on DuelPayload {
  message
  game: duel {
    ...Duel
  }
}`) as unknown as TypedDocumentString<SubmitDuelGuessMutation, SubmitDuelGuessMutationVariables>;
export const CorrectDuelHintsDocument = new TypedDocumentString(`
    mutation CorrectDuelHints($input: CorrectDuelHintsInput!) {
  reply: correctDuelHints(input: $input) {
    ...DuelReply
  }
}
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
fragment Committed on Secret {
  commitment
  value
  salt
}
fragment Duel on Duel {
  ...Played
  awaiting
  candidatesLeft
  winner
  computerGuesses {
    ...DuelGuess
  }
  playerGuesses {
    ...DuelGuess
  }
  computerSecret {
    ...Committed
  }
}
fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    plusMinus
  }
}
fragment DuelReply on DuelPayload {
  message
  game: duel {
    ...Duel
  }
}`) as unknown as TypedDocumentString<CorrectDuelHintsMutation, CorrectDuelHintsMutationVariables>;
export const ResignDuelDocument = new TypedDocumentString(`
    mutation ResignDuel($input: ResignDuelInput!) {
  reply: resignDuel(input: $input) {
    ...DuelReply
  }
}
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
fragment Committed on Secret {
  commitment
  value
  salt
}
fragment Duel on Duel {
  ...Played
  awaiting
  candidatesLeft
  winner
  computerGuesses {
    ...DuelGuess
  }
  playerGuesses {
    ...DuelGuess
  }
  computerSecret {
    ...Committed
  }
}
fragment DuelGuess on DuelGuess {
  round
  guess
  hint {
    plusMinus
  }
}
fragment DuelReply on DuelPayload {
  message
  game: duel {
    ...Duel
  }
}`) as unknown as TypedDocumentString<ResignDuelMutation, ResignDuelMutationVariables>;
export const LookAtPairsDocument = new TypedDocumentString(`
    query LookAtPairs($gameId: ID!) {
  game: pairs(id: $gameId) {
    ...Pairs
  }
}
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
fragment Committed on Secret {
  commitment
  value
  salt
}
fragment Pairs on Pairs {
  ...Played
  board
  guessesLeft
  outcome
  secret {
    ...Committed
  }
}`) as unknown as TypedDocumentString<LookAtPairsQuery, LookAtPairsQueryVariables>;
export const StartPairsDocument = new TypedDocumentString(`
    mutation StartPairs($input: StartPairsInput!) {
  reply: startPairs(input: $input) {
    token
    game: pairs {
      ...Pairs
    }
  }
}
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
fragment Committed on Secret {
  commitment
  value
  salt
}
fragment Pairs on Pairs {
  ...Played
  board
  guessesLeft
  outcome
  secret {
    ...Committed
  }
}`) as unknown as TypedDocumentString<StartPairsMutation, StartPairsMutationVariables>;
export const RevealCellDocument = new TypedDocumentString(`
    mutation RevealCell($input: RevealCellInput!) {
  reply: revealCell(input: $input) {
    message
    game: pairs {
      ...Pairs
    }
  }
}
    fragment Played on Game {
  gameId
  status
  version
  headHash
}
fragment Committed on Secret {
  commitment
  value
  salt
}
fragment Pairs on Pairs {
  ...Played
  board
  guessesLeft
  outcome
  secret {
    ...Committed
  }
}`) as unknown as TypedDocumentString<RevealCellMutation, RevealCellMutationVariables>;
