// Selections of every field, so that a test of a whole reply misses none.

export const ATTEMPT =
  'id seat playerName number guess madeAt hint { correct misplaced wrong cwp plusMinus }';
export const STANDING = 'id rank seat playerName status attemptCount elapsedMs';
export const TURN = `id seat playerName status attemptsLeft startedAt deadline elapsedMs
  secret { commitment value salt } attempts { ${ATTEMPT} }`;
export const CONTEST = `id gameId kind status playerNames listed ranked secretSource version headHash
  createdAt finishedAt expiresAt league currentSeat
  rules { maxAttempts order allowRepeatsInGuess turnSeconds checkMode }
  turns { ${TURN} } ranking { ${STANDING} }`;
export const GAME = `... on Contest { ${CONTEST} }`;
export const EVENT = `__typename id gameId version type occurredAt data previousHash hash game { ${GAME} }
  ... on PlayersRegistered { playerNames }
  ... on PlayerJoined { turn { ${TURN} } }
  ... on TurnStarted { turn { ${TURN} } }
  ... on GuessSubmitted { attempt { ${ATTEMPT} } }
  ... on TurnEnded { turn { ${TURN} } }
  ... on ContestEnded { ranking { ${STANDING} } }`;
export const ENTRY = 'rank gameId seat playerName attemptCount elapsedMs solvedAt';
export const PAGE_INFO = 'pageInfo { hasNextPage hasPreviousPage startCursor endCursor }';
