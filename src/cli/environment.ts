import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

export const ENV_FILE: string = resolve('.env');

// Nothing else is taken from the file, which may be another program's, or have come with a transcript.
const SETTING = /^(COWBELL_\w+|PG[A-Z]+|DATABASE_URL|HOST|PORT)$/;

/** The variables that came from the file. */
export const fromEnvFile: Set<string> = new Set();

/** Tidies the settings in the environment, and takes those that it lacks from `.env` in the working folder. */
export function loadEnvironment(): void {
  for (const [name, value = ''] of Object.entries(process.env)) {
    if (!SETTING.test(name) || name.startsWith('PG')) continue;
    // Compose files pass a setting that is not set as an empty one, and `docker run --env-file` keeps quotes.
    if (unquoted(value) === '') Reflect.deleteProperty(process.env, name);
    else process.env[name] = unquoted(value);
  }

  if (!statSync(ENV_FILE, { throwIfNoEntry: false })?.isFile()) return;
  // Not `process.loadEnvFile`, which misreads a file that has a byte order mark.
  for (const [name, value] of Object.entries<string | undefined>(
    parseEnv(legacyHookDecode(readFileSync(ENV_FILE))),
  )) {
    if (!SETTING.test(name) || name in process.env || !value?.trim()) continue;
    process.env[name] = value;
    fromEnvFile.add(name);
  }
}

/** Without the quotes that a shell would have removed. */
export function unquoted(typed: string): string {
  return typed.trim().replace(/^(["'])(.*)\1$/s, '$2');
}
