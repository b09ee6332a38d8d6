// Selections of every field, so that a test of a whole reply misses none.

const HINT = 'hint { correct misplaced wrong cwp plusMinus }';
const SECRET = '{ commitment value salt }';
const ANY_GAME = `id gameId kind status playerNames listed ranked secretSource version headHash
  createdAt finishedAt expiresAt`;
const DUEL_GUESS = `{ id round guess ${HINT} }`;

export const ATTEMPT = `id seat playerName number guess madeAt ${HINT}`;
export const STANDING = 'id rank seat playerName status attemptCount elapsedMs';
export const TURN = `id seat playerName status attemptsLeft startedAt deadline elapsedMs
  secret ${SECRET} attempts { ${ATTEMPT} }`;
export const CONTEST = `${ANY_GAME} league currentSeat
  rules { maxAttempts order allowRepeatsInGuess turnSeconds checkMode }
  turns { ${TURN} } ranking { ${STANDING} }`;
export const DUEL = `${ANY_GAME} rules { level firstToGuess allowLeadingZero } awaiting candidatesLeft winner ending
  computerSecret ${SECRET} computerGuesses ${DUEL_GUESS} playerGuesses ${DUEL_GUESS}`;
export const CELL = '{ row column value }';
export const PAIRS = `${ANY_GAME} rules { maxGuesses } board guessesLeft outcome
  revealed ${CELL} match ${CELL} secret ${SECRET}`;
// Other games have a `secret` and an `ending` of other types.
export const MATCH = `${ANY_GAME} game rulesVersion seedCommitment started state toMove story points
  matchSecret: secret matchEnding: ending`;
export const GAME = `... on Contest { ${CONTEST} } ... on Duel { ${DUEL} } ... on Pairs { ${PAIRS} } ... on Match { ${MATCH} }`;
export const EVENT = `__typename id gameId version type occurredAt data previousHash hash game { ${GAME} }
  ... on PlayersRegistered { playerNames }
  ... on PlayerJoined { turn { ${TURN} } }
  ... on TurnStarted { turn { ${TURN} } }
  ... on GuessSubmitted { attempt { ${ATTEMPT} } }
  ... on TurnEnded { turn { ${TURN} } }
  ... on ContestEnded { ranking { ${STANDING} } }
  ... on DuelStarted { playerNames }
  ... on ComputerGuessed { duelGuess ${DUEL_GUESS} }
  ... on PlayerAnswered { duelGuess ${DUEL_GUESS} }
  ... on PlayerGuessed { duelGuess ${DUEL_GUESS} }
  ... on HintsCorrected { computerGuesses ${DUEL_GUESS} }
  ... on DuelEnded { winner }
  ... on PairsStarted { playerNames }
  ... on CellRevealed { cell ${CELL} }
  ... on PairsEnded { outcome }`;
export const STATISTICS = 'contestTurns solvedByAttempts duels duelsWonByPlayer pairsGames pairsWon';
export const ENTRY = 'rank gameId seat playerName attemptCount elapsedMs solvedAt';
export const PAGE_INFO = 'pageInfo { hasNextPage hasPreviousPage startCursor endCursor }';
export const AUDIT = 'valid complete eventCount headHash findings { check version message }';
export const REVIEW = `number guess wasPossible candidatesBefore candidatesAfter expectedBits actualBits
  bestGuess bestExpectedBits`;
