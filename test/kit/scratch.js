import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The folder for all that this run creates. Tests find it in COWBELL_TEST_SCRATCH. */
export default function makeScratch() {
  if (!globalThis.cleanUps) {
    const folder = mkdtempSync(join(tmpdir(), 'cowbell-test-'));
    // Postgres may run as another user.
    chmodSync(folder, 0o711);
    process.env.COWBELL_TEST_SCRATCH = folder;
    globalThis.cleanUps = [() => rmSync(folder, { recursive: true, force: true })];
  }
  return process.env.COWBELL_TEST_SCRATCH;
}
