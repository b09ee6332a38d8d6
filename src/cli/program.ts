import { Argument, Command, Option } from 'commander';
import type { RestoreOptions } from '../admin/restorer.js';
import { framesOf } from '../api/monitoring/stack-frames.js';
import { DESCRIPTION, VERSION } from '../api/version.js';
import type { DatabaseSettings } from '../database/open-database.js';
import { printable } from '../games/domain/printable.js';
import type { Settings } from '../settings.js';
import type { AuditOptions } from './audit.js';
import type { BackupOptions } from './backup.js';
import { ENV_FILE, fromEnvFile } from './environment.js';
import type { ExportOptions } from './export.js';
import type { FeedOptions } from './feed.js';
import type { GameFiles } from './game-files.js';
import {
  adminTokenOption,
  clientOptions,
  databaseOptions,
  gameOption,
  serverOptions,
  signingOptions,
} from './options.js';
import { describeError } from './output.js';
import { GAMES, playOptions, type GameName, type PlayOptions } from './play/options.js';
import type { PruneOptions } from './prune.js';
import type { RebuildOptions } from './rebuild.js';
import { ListOption, refuseRepeatedFlags } from './repeated-flags.js';
import type { ReplayOptions } from './replay.js';
import type { SubscribersOptions } from './subscribers.js';
import {
  cursor,
  endTime,
  gameId,
  leagueId,
  oneOf,
  path,
  positiveNumber,
  receipt,
  text,
  time,
} from './values.js';
import type { VerifyOptions } from './verify.js';

const program = new Command('cowbell').description(DESCRIPTION).version(VERSION);
let failureStatus = 1;

// Each subcommand is loaded when it is run, so that --help and verify do not wait for Nest.
subcommand('serve', 'run the server, migrating its database first', [
  gameOption(),
  new Option('--allow-changed-rules', 'start even if a finished match no longer plays the same'),
  ...serverOptions(),
  ...databaseOptions(),
]).action(async (settings: Settings & GameFiles) => (await import('./serve.js')).serve(settings));

subcommand('play', 'play in the terminal, with no set-up', playOptions())
  .addArgument(new Argument('[game]', 'without it, you are asked').choices(GAMES).argParser(oneOf(GAMES)))
  .action(async (game: GameName | undefined, options: PlayOptions) =>
    (await import('./play/play.js')).play(game, options),
  );

subcommand('migrate', 'bring the database up to date, and exit', databaseOptions()).action(
  async (settings: DatabaseSettings) => (await import('./migrate.js')).migrate(settings),
);

auditSubcommand('verify', 'check transcripts offline; exits 0 if valid, 1 if not, 2 if it cannot tell', [
  gameOption(),
  receiptOption(),
  keysOption(),
  new Option('--json', 'print a JSON list of reports, one for each file'),
])
  .argument('<file...>', 'a transcript, or - for standard input')
  .action(async (files: string[], options: VerifyOptions) =>
    (await import('./verify.js')).verify(files, options),
  );

subcommand(
  'export',
  "write the signed transcript of a game or tournament, a table as CSV, or a player's data",
  [
    new Option('--games', 'write a CSV with a row for each seat of each finished game').conflicts([
      'player',
      'league',
      'server',
    ]),
    new Option('--since <date>', 'only games that finished on that date, in UTC, or later').argParser(time),
    new Option('--until <date>', 'only games that finished on that date or earlier').argParser(endTime),
    new Option('--player <id>', 'write all that is stored about a player, as JSON')
      .argParser(gameId)
      .conflicts(['csv', 'league', 'server']),
    new Option(
      '--csv',
      "write a contest's ranking, a tournament's standings or, with no id, the leaderboard",
    ),
    new Option('--league <id>', "write this league's leaderboard").argParser(leagueId).implies({ csv: true }),
    new Option('--separator <character>', 'between the cells of a CSV').choices([',', ';']).default(','),
    new Option('-o, --output <file>', 'write to a file, not to standard output').argParser(path),
    ...clientOptions(),
    ...signingOptions(),
  ],
)
  .argument('[game]', 'the id of a game or a tournament', gameId)
  .action(async (game: string | undefined, options: ExportOptions) =>
    (await import('./export.js')).exportGame(game, options),
  );

subcommand('feed', 'write the events of all games in one order, as lines of JSON', [
  new Option('--after <cursor>', 'go on after the entry with this cursor').argParser(cursor),
  new Option('--follow', 'wait for new entries, and reconnect whenever the server is away'),
  new Option('--all', 'every stream, not only listed games'),
  adminTokenOption("the operator's token, which --all needs with --server"),
  ...clientOptions(),
]).action(async (options: FeedOptions) => (await import('./feed.js')).feed(options));

auditSubcommand('replay', 'tell a game move by move', [
  new Option('--step', 'wait for a key before each move; the default on a terminal').conflicts([
    'realTime',
    'speed',
  ]),
  new Option('--no-step', 'print it all at once'),
  new Option('--real-time', 'pause between moves as the players did, for a minute at most'),
  new Option('--speed <factor>', 'as --real-time, but this many times faster')
    .argParser(positiveNumber)
    .default(1)
    .implies({ realTime: true }),
  gameOption(),
  receiptOption(),
  keysOption(),
  ...clientOptions(),
  ...signingOptions(),
])
  .argument('<game|file>', "a game's id, a transcript, or - for standard input")
  .action(async (source: string, options: ReplayOptions) =>
    (await import('./replay.js')).replay(source, options),
  );

auditSubcommand('audit', 'check stored games and their read models; exits 1 on any finding', [
  new Option('--all', 'check every game').conflicts('receipt'),
  gameOption(),
  receiptOption(),
  ...databaseOptions(),
])
  .argument('[game]', "a game's id", gameId)
  .action(async (game: string | undefined, options: AuditOptions) =>
    (await import('./audit.js')).audit(game, options),
  );

auditSubcommand('rebuild', 'rebuild read models from the log, while servers keep playing', [
  new Option('--force', 'also where a log seems to have lost its last events'),
  ...databaseOptions(),
])
  .argument(
    '[game|projection]',
    "a game's id, or an async projection's name; without it, everything",
    (typed) => text(typed).toLowerCase(),
  )
  .action(async (which: string | undefined, options: RebuildOptions) =>
    (await import('./rebuild.js')).rebuild(which, options),
  );

auditSubcommand(
  'subscribers',
  "list the subscribers' checkpoints and dead letters; exits 1 if there are any",
  [
    new Option('--retry', 'first try each dead letter again'),
    new Option('--json', 'print a JSON list'),
    ...databaseOptions(),
  ],
).action(async (options: SubscribersOptions) => (await import('./subscribers.js')).subscribers(options));

storageSubcommand('backup', 'write every game, with its live secrets, while servers keep playing', [
  new Option('-o, --output <file>', 'another way to give the file').argParser(path),
  new Option('--with-signing-key', "also the site's private key, for moving the site"),
  ...databaseOptions(),
])
  .argument('[file]', 'gzipped if it ends in .gz; without it, or with -, standard output', path)
  .action(async (file: string | undefined, options: BackupOptions) =>
    (await import('./backup.js')).backup(file, options),
  );

storageSubcommand('restore', "add a backup's games to the database: all of them, or none", [
  new Option('--include-erased', 'also bring back what has been erased here'),
  new Option('--trust-keys', "publish the backup's public keys, which can then sign for any game here"),
  ...databaseOptions(),
])
  .argument('<file>', 'a backup, or - for standard input', path)
  .action(async (file: string, settings: DatabaseSettings & RestoreOptions) =>
    (await import('./restore.js')).restore(file, settings),
  );

storageSubcommand(
  'erase',
  'remove a game, player or tournament for good, from the log, the read models and all subscriptions',
  databaseOptions(),
)
  .argument('<id>', 'the id of a game, a player or a tournament', gameId)
  .action(async (game: string, settings: DatabaseSettings) =>
    (await import('./erase.js')).erase(game, settings),
  );

storageSubcommand(
  'prune',
  'erase old games, but no daily and no game of a tournament, while servers keep playing',
  [
    new Option('--before <date>', 'those that finished before this date, in UTC, or time')
      .argParser(time)
      .makeOptionMandatory(),
    new Option('--yes', 'erase them; without it, only say what would go'),
    new Option(
      '--archive <file>',
      'first write them to a new file, as a backup; gzipped if it ends in .gz',
    ).argParser(path),
    ...databaseOptions(),
  ],
).action(async (options: PruneOptions) => (await import('./prune.js')).prune(options));

for (const [name, summary] of [
  ['hide', 'take a game or a player out of every public list and table'],
  ['unhide', 'put a hidden game or player back'],
] as const)
  storageSubcommand(name, summary, databaseOptions())
    .argument('<id>', 'the id of a game or a player', gameId)
    .action(async (id: string, settings: DatabaseSettings) =>
      (await import('./hide.js')).setHidden(id, name === 'hide', settings),
    );

process.on('uncaughtException', fail);
// A reader such as `head` may leave early. The work goes on, so that the exit status is still the true one.
process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || fail(error));
await program.parseAsync().catch(fail);

function subcommand(name: string, summary: string, options: readonly Option[]): Command {
  const command = program.command(name).description(summary);
  for (const option of options) command.addOption(option);
  return refuseRepeatedFlags(command).hook('preAction', nameEnvFile);
}

function nameEnvFile(command: Command): void {
  // A database that was named just now wins over one in a file that may be forgotten.
  if (
    command.getOptionValueSource('dataDir') === 'cli' &&
    command.getOptionValueSource('databaseUrl') === 'env' &&
    fromEnvFile.has('DATABASE_URL')
  )
    command.setOptionValue('databaseUrl', undefined);
  // These run in a stranger's folder too, whose .env must not choose code to run.
  if (
    ['verify', 'replay'].includes(command.name()) &&
    command.getOptionValueSource('game') === 'env' &&
    fromEnvFile.has('COWBELL_GAMES')
  )
    command.setOptionValue('game', undefined);
  const used = command.options.flatMap((option) =>
    fromEnvFile.has(option.envVar ?? '') && command.getOptionValueSource(option.attributeName()) === 'env'
      ? option.envVar
      : [],
  );
  // A server's standard error is for lines of JSON.
  if (used.length > 0)
    (command.name() === 'serve' ? console.log : console.error)(
      printable(`Read ${used.join(', ')} from ${ENV_FILE}.`),
    );
}

/** A subcommand whose status 1 says that a game is not valid. Any other failure, a mistyped flag too, is 2. */
function auditSubcommand(name: string, summary: string, options: readonly Option[]): Command {
  program.hook('preSubcommand', (_program, chosen) => {
    if (chosen.name() === name) failureStatus = 2;
  });
  return subcommand(name, summary, options).exitOverride(({ exitCode }) => process.exit(exitCode && 2));
}

/** A subcommand that would do harm on the wrong database, so DATABASE_URL does not silently win over --data-dir. */
function storageSubcommand(name: string, summary: string, options: readonly Option[]): Command {
  return subcommand(name, summary, options).hook('preAction', (command) => {
    if (command.getOptionValueSource('dataDir') === 'cli' && command.getOptionValue('databaseUrl'))
      throw new Error('--data-dir and DATABASE_URL (--database-url) name two databases. Give only one.');
  });
}

function receiptOption(): Option {
  return new ListOption(
    '--receipt <receipt>',
    'a signed receipt or headHash that you kept, which the chain must pass through; give it once for each',
    receipt,
  );
}

function keysOption(): Option {
  return new Option(
    '--keys <file|url>',
    "the site's address, or its JWKS; every signature must then verify, and one must cover the last event",
  ).argParser(text);
}

function fail(error: unknown): never {
  console.error(printable(`error: ${describeError(error)}`));
  if (process.env.COWBELL_LOG_LEVEL === 'debug' && error instanceof Error)
    for (const frame of framesOf(error)) console.error(`  at ${frame}`);
  process.exit(failureStatus);
}
