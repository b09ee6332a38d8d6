#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, type Option } from 'commander';
import type { Settings } from '../server/settings.js';
import type { DatabaseSettings } from '../store/open-database.js';
import { databaseOptions, forgetEmptySettings, serverOptions } from './options.js';

const { version, description } = JSON.parse(
  readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'),
) as {
  version: string;
  description: string;
};

const program = new Command('cowbell').description(description).version(version);

// Each subcommand is loaded when it is run, so that --help does not wait for Nest.
subcommand('serve', 'run the server, migrating its database first', [
  ...serverOptions(),
  ...databaseOptions(),
]).action(async (settings: Settings) => (await import('./serve.js')).serve(settings));
subcommand('migrate', 'bring the database up to date, and exit', databaseOptions()).action(
  async (settings: DatabaseSettings) => (await import('./migrate.js')).migrate(settings),
);

process.on('uncaughtException', fail);
await program.parseAsync().catch(fail);

function subcommand(name: string, summary: string, options: readonly Option[]): Command {
  forgetEmptySettings(options);
  return options.reduce(
    (command, option) => command.addOption(option),
    program.command(name).description(summary),
  );
}

function fail(error: unknown): never {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
