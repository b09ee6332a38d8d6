// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import '../src/cli/check-node.js';

const SOURCES = ['src', 'migrations', 'solver', 'bench', 'playground', 'web', 'scripts'];
const SETTINGS = [
  'package.json',
  'package-lock.json',
  'nest-cli.json',
  'tsconfig.json',
  'tsconfig.build.json',
];
// The last file that the build writes.
const BUILT = 'dist/playground/tabs.json';

if (!isInstalled()) {
  // The flags undo what an outer npm may have set: NODE_ENV=production, a global install, a dry run.
  const flags =
    '--include=dev --ignore-scripts --global=false --dry-run=false --loglevel=error --no-audit --no-fund';
  npm('Installing dependencies…', `ci ${flags}`);
}
if (!isBuilt()) npm('Building…', 'run --silent build');

function isInstalled() {
  const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

function isBuilt() {
  if (!existsSync(BUILT)) return false;
  const sources = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  );
  const builtAt = statSync(BUILT).mtimeMs;
  return [...SETTINGS, ...SOURCES, ...sources].every((path) => statSync(path).mtimeMs <= builtAt);
}

// Progress goes to stderr, apart from the command's own output. A shell finds npm on Windows too.
function npm(doing, args) {
  console.error(doing);
  const { status } = spawnSync(`npm ${args}`, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
