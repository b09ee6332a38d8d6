import { existsSync } from 'node:fs';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { InvalidArgumentError } from 'commander';
import type { Origins } from '../api/api-settings.js';
import { readDate, readDateTime } from '../api/domain/date.js';
import type { TrustedProxies } from '../api/limits/address.js';
import { readPostgresUrl } from '../database/postgres-url.js';
import { readStreamId } from '../event-sourcing/domain/stream-id.js';
import { readFeedCursor } from '../event-sourcing/feed/cursor.js';
import { NO_LEAGUE, readLeagueId } from '../games/domain/league.js';
import { KEY_TEXT } from '../receipts/domain/public-key.js';
import { readReceipt } from '../receipts/domain/receipt.js';
import { unquoted } from './environment.js';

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

/** Does what a shell would have, where none has seen it: in an env file, after `--flag=`, or on Windows. */
export function path(typed: string): string {
  const given = text(unquoted(typed));
  const expanded = given.replace(/^~(?=$|[/\\])/, homedir);
  if (expanded !== given && existsSync(given))
    throw new InvalidArgumentError(`A folder here is named ~. Write ./${given} for that, or ${expanded}.`);
  if (/^~|\$[\w{(]|%\w+%|`|\s#/.test(expanded) && !existsSync(expanded))
    throw new InvalidArgumentError(
      'It has a variable or another mark that only a shell reads. Write the path out.',
    );
  return expanded;
}

/** One of these words, in any case. */
export function oneOf<Word extends string>(words: readonly Word[]): (typed: string) => Word {
  return (typed) => {
    const word = words.find((each) => each === typed.trim().toLowerCase());
    if (word !== undefined) return word;
    throw new InvalidArgumentError(`It must be one of: ${words.join(', ')}.`);
  };
}

export function postgresUrl(setting: string): (typed: string) => string {
  return (typed) => {
    const url = typed.trim();
    // Its error is not commander's own, which would quote the value, password and all.
    readPostgresUrl(url, setting);
    return url;
  };
}

export function adminToken(typed: string): string {
  // Anything else may not come through a header unchanged.
  if (/^[ -~]{32,500}$/.test(typed.trim())) return typed.trim();
  // Not commander's own error, which would quote it.
  throw new Error(
    'COWBELL_ADMIN_TOKEN (--admin-token) must have 32 to 500 ASCII characters. Make one with: openssl rand -hex 32',
  );
}

/** With a slash before it and none after; the root is empty. */
export function basePath(typed: string): string {
  const segments: string[] = typed.trim().match(/[^/]+/g) ?? [];
  if (!segments.every((segment) => /^[\w~-][\w.~-]*$/.test(segment)))
    throw new InvalidArgumentError(
      'It must be a path such as /cowbell, of letters, digits and . _ ~ - alone.',
    );
  // A request from a proxy that takes the prefix off would lose this part of its path too.
  if (/^(assets|games|graphql|healthz|metrics|playground|readyz|transcript|upkeep)$/.test(segments.join('/')))
    throw new InvalidArgumentError('That is one of the paths that Cowbell serves. Choose another.');
  return segments.map((segment) => `/${segment}`).join('');
}

export function proxies(typed: string): TrustedProxies {
  const words = listIn(typed);
  // "true" is one proxy. To believe any number would let every client name its own address.
  const count = ['false', 'true'].indexOf(words.join());
  if (count >= 0) return count;
  if (/^\d$/.test(words.join())) return Number(words.join());
  if (words.length > 0 && words.every(isNetwork)) return words;
  throw new InvalidArgumentError(
    'It must be a number of proxies, or their addresses, such as 10.0.0.0/8,::1.',
  );
}

function isNetwork(word: string): boolean {
  const [, address = '', bits = '1'] = /^([^/%]+)(?:\/([1-9]\d*))?$/.exec(word) ?? [];
  const mostBits = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  return Number(bits) <= mostBits || ['loopback', 'linklocal', 'uniquelocal'].includes(word);
}

export function origins(typed: string): Origins {
  const words = listIn(typed);
  if (words.includes('*')) return '*';
  if (words.join() === 'none') return [];
  return words.map((word) => {
    if (word === 'loopback') return word;
    const url = URL.parse(word);
    if (url?.host && !url.host.includes('*')) return `${url.protocol}//${url.host}`;
    throw new InvalidArgumentError(
      'It must be *, none, loopback, or origins such as https://example.org,http://localhost:5173.',
    );
  });
}

function listIn(typed: string): string[] {
  return typed.toLowerCase().match(/[^\s,]+/g) ?? [];
}

export function positiveNumber(typed: string): number {
  const value = Number(typed.trim().replace(',', '.').replace(/x$/i, ''));
  if (value > 0) return value;
  throw new InvalidArgumentError('It must be a number above 0, such as 2 or 0.5.');
}

const DAY_MS = 86_400_000;

/** In ISO 8601. A date alone stands for its start. */
export function time(typed: string): string {
  const instant = readDateTime(unquoted(typed));
  // Postgres has no year 0, and reads no year of five digits in this form.
  if (instant && instant.getUTCFullYear() > 0 && instant.getUTCFullYear() < 9999)
    return instant.toISOString();
  throw new InvalidArgumentError(
    'It must be a real date, as 2026-01-31, or a time, as 2026-01-31T09:05:00Z.',
  );
}

/** A date alone stands for its end. */
export function endTime(typed: string): string {
  return new Date(Date.parse(time(typed)) + (readDate(unquoted(typed)) ? DAY_MS : 0)).toISOString();
}

export function gameId(typed: string): string {
  const id = readStreamId(typed);
  if (id !== null) return id;
  throw new InvalidArgumentError('An id has 36 characters, as in 8a1f0c52-7d3e-4b9a-a6c1-0e5d2f7b9c34.');
}

export function cursor(typed: string): string {
  try {
    // With its quotes, as `jq .cursor` gives it.
    return readFeedCursor(typed.replaceAll('"', ''));
  } catch {
    throw new InvalidArgumentError(
      "It must be an entry's cursor, whole. Leave --after out to start from the beginning.",
    );
  }
}

export function receipt(typed: string): string {
  const read = readReceipt(typed);
  if (read !== null) return read.text;
  throw new InvalidArgumentError(
    'A receipt is a headHash, of 64 hex digits, or a signed one, of three parts joined by dots.',
  );
}

export function keyIds(typed: string): string[] {
  const kids = typed.match(/[^\s,;"'[\]]+/g) ?? [];
  if (kids.every((kid) => KEY_TEXT.test(kid))) return kids;
  // Not commander's own error, which would quote what may be a private key.
  throw new Error(
    'COWBELL_RETIRED_KEYS (--retired-keys) must list the kid of each key, as /.well-known/jwks.json has it: 43 characters.',
  );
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
  return `${url.origin}${url.pathname.replace(/\/((graphql|transcript|sign-in)\/?|daily\/[\d-]+|(games|players|tournaments)\/[0-9a-f-]{36}(\/.*)?)?$/, '')}/graphql`;
}
