import { execFileSync } from 'node:child_process';
import makeScratch from './scratch.js';

/** The tests copy this database, which has its tables already. */
export default function setUp() {
  const template = `${makeScratch()}/template`;
  execFileSync(process.execPath, ['dist/src/cli/main.js', 'migrate', '--data-dir', template], {
    env: { ...process.env, DATABASE_URL: '' },
  });
}
