import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';

const SCRATCH = process.env.COWBELL_TEST_SCRATCH ?? '';
const QUIET = ['--loglevel=error', '--foreground-scripts=false', '--no-audit', '--no-fund'];

const npm = (cwd, ...args) => execFileSync('npm', [...args, ...QUIET], { cwd, encoding: 'utf8' }).trim();

export function packed() {
  const folder = mkdtempSync(`${SCRATCH}/packed-`);
  return `${folder}/${npm('.', 'pack', '--pack-destination', folder)}`;
}

/** Makes a project that depends on Cowbell alone, and gives its folder. */
export function installedFrom(source, name) {
  const folder = `${SCRATCH}/${name}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/package.json`, '{ "type": "module" }');
  npm(folder, 'install', '--prefer-offline', source);
  return folder;
}
