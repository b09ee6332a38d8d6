import type { ErrorCode } from '../../schema.generated.js';

/** The schema's codes, those of a request that does not fit the schema, and that of a fault of the server's own. */
export type RefusalCode =
  | ErrorCode
  | 'BAD_REQUEST'
  | 'BAD_USER_INPUT'
  | 'GRAPHQL_PARSE_FAILED'
  | 'GRAPHQL_VALIDATION_FAILED'
  | 'OPERATION_RESOLUTION_FAILURE'
  | 'INTERNAL_SERVER_ERROR';

export interface RefusalDetails {
  /** What the operator can find it by, in the server's log. */
  readonly requestId?: string;
  /** With `RATE_LIMITED`. */
  readonly retryAfterMs?: number;
  /** With `CONTRADICTORY_HINT`. */
  readonly suspectRounds?: readonly number[];
  /** With `FORBIDDEN` from `joinTournament`: the code is good, but this player has been another entrant. */
  readonly needsNewPlayer?: true;
  /** With `INVALID_ARGUMENT` from `makeMove`: what the move's schema found. */
  readonly issues?: readonly { readonly path: string; readonly message: string }[];
  /** With `INTERNAL_SERVER_ERROR`: a game's rules failed, and would again. */
  readonly isPermanent?: true;
}

/** A GraphQL result, from a server that may be anyone's. */
export interface Reply {
  readonly data?: unknown;
  readonly errors?: readonly ({ readonly message?: unknown; readonly extensions?: object } | null)[];
}

/** The server's answer was an error. Its message can be shown to a player. */
export class RefusalError extends Error {
  override readonly name = 'RefusalError';

  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details: RefusalDetails = {},
  ) {
    super(message);
  }
}

/** No answer came, so the request may or may not have arrived. */
export class UnreachableError extends Error {
  override readonly name: string = 'UnreachableError';

  /** How long a proxy has asked the client to wait. */
  readonly retryAfterMs: number | undefined;

  constructor(url: string, why: string, options?: ErrorOptions & { retryAfterMs?: number | undefined }) {
    super(`Cannot reach ${url} (${why}). Check that the server is running there.`, options);
    this.retryAfterMs = options?.retryAfterMs;
  }
}

/** Something else answered: the address is mistyped, or a proxy or a network's login page is in the way. */
export class NotCowbellError extends UnreachableError {
  override readonly name = 'NotCowbellError';

  constructor(url: string, status: number) {
    super(url, '');
    this.message = `What answers at ${url} is not Cowbell's API (HTTP ${status}). Check the address.`;
  }
}

/** The first error in a reply, if it has any. */
export function refusalIn({ errors }: Reply): RefusalError | null {
  const [first] = Array.isArray(errors) ? (errors as NonNullable<Reply['errors']>) : [];
  if (!first) return null;
  const { code = 'BAD_REQUEST', ...details } = (first.extensions ?? {}) as { code?: RefusalCode };
  return new RefusalError(code, String(first.message), details);
}

export function isRefusal(error: unknown, ...codes: readonly RefusalCode[]): error is RefusalError {
  return error instanceof RefusalError && codes.includes(error.code);
}

/** Whether the server never gave its answer, so that the same request may yet get one. */
export function isTransient(error: unknown): error is RefusalError | UnreachableError {
  return (
    error instanceof UnreachableError ||
    (isRefusal(error, 'UNAVAILABLE', 'INTERNAL_SERVER_ERROR', 'RATE_LIMITED') && !error.details.isPermanent)
  );
}
