import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

const help = (...args) =>
  execFileSync(process.execPath, ['dist/src/cli/main.js', ...args, '--help'], { encoding: 'utf8' });

/** Every subcommand, and each of its flags and variables, as in "serve --port" and "serve PORT". */
export function flagsNow() {
  const subcommands = help()
    .split('Commands:')[1]
    .match(/(?<=^ {2})(?!help)[a-z]+/gm);
  return subcommands.flatMap((subcommand) => {
    const flags =
      help(subcommand).match(/(?<=^ {2}(-\w, )?)--?(?!-?h\b|-?help)[a-z-]+|(?<=env:\s+)\w+/gm) ?? [];
    return [subcommand, ...flags.map((flag) => `${subcommand} ${flag}`)];
  });
}

/** Each migration's SHA-256, by its file. */
export function migrationsNow() {
  const hashOf = (file) =>
    createHash('sha256')
      .update(readFileSync(`migrations/${file}`))
      .digest('hex');
  return Object.fromEntries(
    readdirSync('migrations')
      .filter((file) => /^\d/.test(file))
      .map((file) => [file, hashOf(file)]),
  );
}
