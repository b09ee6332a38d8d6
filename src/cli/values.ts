import { InvalidArgumentError } from 'commander';
import { readReceipt } from '../rules/chain.js';
import { readGameId } from '../rules/game-id.js';
import { NO_LEAGUE, readLeagueId } from '../rules/league.js';

// How the values of flags and arguments are read.

export function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    const value = /^\d+$/.test(typed.trim()) ? Number(typed) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function text(typed: string): string {
  if (typed.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return typed.trim();
}

/** One of these words, in any case. */
export function oneOf<Word extends string>(words: readonly Word[]): (typed: string) => Word {
  return (typed) => {
    const word = words.find((each) => each === typed.trim().toLowerCase());
    if (word !== undefined) return word;
    throw new InvalidArgumentError(`It must be one of: ${words.join(', ')}.`);
  };
}

export function postgresUrl(typed: string): string {
  const url = typed.trim();
  if (/^postgres(ql)?:\/\//.test(url) && URL.canParse(url)) return url;
  // Not commander's own error, which would quote the value, password and all.
  throw new Error(
    'DATABASE_URL (--database-url) must look like postgres://user:password@host:5432/database, with any / # or ? in the password percent-encoded.',
  );
}

export function positiveNumber(typed: string): number {
  const value = Number(typed.trim().replace(',', '.').replace(/x$/i, ''));
  if (value > 0) return value;
  throw new InvalidArgumentError('It must be a number above 0, such as 2 or 0.5.');
}

export function gameId(typed: string): string {
  const id = readGameId(typed);
  if (id !== null) return id;
  throw new InvalidArgumentError(
    "A game's id has 36 characters, as in 8a1f0c52-7d3e-4b9a-a6c1-0e5d2f7b9c34.",
  );
}

export function receipt(typed: string): string {
  const hash = readReceipt(typed);
  if (hash !== null) return hash;
  throw new InvalidArgumentError('A receipt is a headHash, of 64 hex digits.');
}

export function leagueId(typed: string): string {
  const id = readLeagueId(typed);
  if (id !== NO_LEAGUE) return id;
  // Not commander's own error, which would quote what is likely to be the league's secret key.
  throw new Error("--league takes a league's id, not its key: the 16 hex digits in a contest's `league`.");
}

/** A server's GraphQL address, from any address of that server that someone might copy. */
export function serverUrl(typed: string): string {
  const address = typed.trim().replace(/^ws(?=s?:\/\/)/i, 'http');
  const url = URL.parse(address.includes('://') ? address : `http://${address}`);
  if (!url?.protocol.startsWith('http')) {
    throw new InvalidArgumentError('It must be an address such as http://127.0.0.1:4000.');
  }
  return `${url.origin}${url.pathname.replace(/\/((graphql|transcript)\/?|games\/[0-9a-f-]{36}(\/.*)?)?$/, '')}/graphql`;
}
