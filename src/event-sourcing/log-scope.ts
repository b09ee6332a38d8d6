let current: string | undefined;

/** Gives a request's id to the lines that `work` logs before it returns, for code that knows of no request. */
export function loggedFor<Result>(requestId: string | undefined, work: () => Result): Result {
  const outer = current;
  current = requestId;
  try {
    return work();
  } finally {
    current = outer;
  }
}

export function requestIdToLog(): string | undefined {
  return current;
}
