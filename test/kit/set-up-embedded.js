import { execFileSync } from 'node:child_process';
import { makeScratch } from './scratch.js';

/** Creating an embedded database is slow, so the tests copy this one. */
export default function setUp() {
  const template = `${makeScratch()}/template`;
  execFileSync(process.execPath, ['dist/src/cli/main.js', 'migrate', '--data-dir', template], {
    env: { ...process.env, DATABASE_URL: '' },
  });
}
