import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { AnyDefinition } from '../matches/domain/definition.js';
import { Definitions } from '../matches/domain/definitions.js';
import type { MissingDefinition } from '../verifier.js';
import { nameOf } from './files.js';

export interface GameFiles {
  readonly game?: readonly string[] | undefined;
}

/** Runs each file, and gives its default export. Throws, naming the file, if one is no definition. */
export async function loadGames({ game: files = [] }: GameFiles): Promise<AnyDefinition[]> {
  const exported: unknown[] = [];
  for (const file of files) exported.push(await defaultExportOf(file));
  return new Definitions(exported, { sources: files }).all.map(({ definition }) => definition);
}

export function needsGame(source: string, { message }: MissingDefinition): string {
  return `${nameOf(source)}: ${message} Give its file with --game.`;
}

async function defaultExportOf(file: string): Promise<unknown> {
  if (!existsSync(file))
    throw new Error(`There is no file ${file}. --game takes the path of a game's module.`);
  try {
    return ((await import(pathToFileURL(file).href)) as { default?: unknown }).default;
  } catch (cause) {
    // Node gives no line for a module's syntax error here.
    const advice =
      cause instanceof SyntaxError
        ? ` To see where: node ${file}`
        : /\.[cm]?ts$/.test(file)
          ? ' Node runs TypeScript from version 22.18. Before that, compile it and give the .js file.'
          : '';
    throw new Error(`${file} cannot be loaded: ${String(cause)}.${advice}`, { cause });
  }
}
