import { resolve } from 'node:path';
import { Option } from 'commander';
import envPaths from 'env-paths';
import { clientOptions, idleOption, signingOptions } from '../options.js';
import { ListOption } from '../repeated-flags.js';
import type { ServerTarget } from '../server-locator.js';
import { oneOf, path, text, wholeNumber } from '../values.js';

export const GAMES = ['contest', 'duel', 'pairs', 'daily'] as const;
const LEVELS = ['perfect', 'casual'] as const;
const SIDES = ['computer', 'player'] as const;

export type GameName = (typeof GAMES)[number];

export interface PlayOptions extends ServerTarget {
  readonly name?: readonly string[];
  readonly seed?: string;
  readonly secrets?: string;
  readonly check?: boolean;
  readonly level: (typeof LEVELS)[number];
  readonly first: (typeof SIDES)[number];
  readonly banner?: string;
  readonly retrySeconds?: number;
  readonly evidenceDir: string;
  readonly keyFile?: string;
}

export function playOptions(): Option[] {
  const games = [
    new ListOption('--name <name>', 'your name; in a contest, give it once for each player'),
    new Option('--seed <text>', 'practice: the same seed deals the same secrets')
      .argParser(text)
      .conflicts('secrets'),
    new Option(
      '--secrets <numbers>',
      "practice: the players' secrets, as 5314,7092; the computer's; or a board's 25 numbers",
    ),
    new Option('--check', 'contest: show each secret before its turn; the default'),
    new Option('--no-check', 'contest: keep the secrets hidden, for a real game'),
    choice('--level <level>', 'duel: how well the computer plays', LEVELS),
    choice('--first <side>', 'duel: who guesses first', SIDES),
    new Option('--banner <lines>', "pairs: the lines to print first, as 'a|b|c'").env('COWBELL_BANNER'),
    new Option(
      '--key-file <file>',
      "daily: where your player's key is kept (default: one for each site, in your config folder)",
    ).argParser((typed) => resolve(path(typed))),
  ];
  const connection = [
    ...clientOptions(),
    idleOption(),
    ...signingOptions(),
    new Option('--evidence-dir <folder>', 'with --server: where each game is saved, with its signed receipts')
      .env('COWBELL_EVIDENCE_DIR')
      .default(envPaths('cowbell-evidence', { suffix: '' }).data)
      .argParser((typed) => resolve(path(typed))),
    new Option(
      '--retry-seconds <number>',
      'how long to retry a lost connection (default: for ever on a terminal, 60 through a pipe)',
    ).argParser(wholeNumber(0, 86_400)),
  ];
  return [...games, ...connection.map((option) => option.helpGroup('Where the games are:'))];
}

/** The first word is the default. */
function choice(flags: string, summary: string, words: readonly [string, ...string[]]): Option {
  return new Option(flags, summary).choices(words).argParser(oneOf(words)).default(words[0]);
}
