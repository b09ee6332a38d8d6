/** Has a key for each code. `error-codes.ts` adds those of the schema. */
export interface RefusalCodes {
  INVALID_ARGUMENT: true;
  UNAVAILABLE: true;
}

export type RefusalCode = keyof RefusalCodes;

/** Why a request was turned down, in words for the player. The rules return it; the layers above throw it. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    /** Facts for a program to act on, which go beside the code. */
    readonly details: object = {},
  ) {
    super(message);
  }
}

/** A fault on the server's side that trying again would not mend. */
export class ServerFault extends Error {
  /** All that a client is told. */
  readonly summary: string;
  /** What is logged beside the message and the stack. */
  readonly fields: object;

  constructor(
    message: string,
    { summary, fields, cause }: { summary: string; fields: object; cause: unknown },
  ) {
    super(message, { cause });
    [this.summary, this.fields] = [summary, fields];
  }
}

export function refuse(code: RefusalCode, message: string, details?: object): Refusal {
  return new Refusal(code, message, details);
}

/** Whether it only means that the database cannot answer for now. */
export function isUnavailable(error: unknown): error is Refusal {
  return error instanceof Refusal && error.code === 'UNAVAILABLE';
}

/** Unwraps a result of the rules for callers that cannot go on after a refusal. */
export function accepted<T>(result: T | Refusal): T {
  if (result instanceof Refusal) throw result;
  return result;
}

/** The value, for callers that cannot go on with one that is out of range. */
export function checkRange(name: string, value: number, least: number, most: number): number {
  return accepted(refuseOutside(name, value, least, most) ?? value);
}

export function refuseOutside(name: string, value: number, least: number, most: number): Refusal | null {
  if (Number.isInteger(value) && value >= least && value <= most) return null;
  const allowed = least === most ? `${least}` : `from ${least} to ${most}`;
  return refuse('INVALID_ARGUMENT', `${name} must be ${allowed}, not ${value}.`);
}
