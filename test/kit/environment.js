import { createRequire } from 'node:module';
import { TestEnvironment } from 'jest-environment-node';

let inProcess, idle;

/**
 * Jest loads every module again for each test file, which for the whole server takes seconds. What is imported here
 * is outside that sandbox, so it is loaded once for each worker.
 */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    clearTimeout(idle);
    this.global.inProcess = async () => (inProcess ??= await import('./in-process.js'));
    this.global.requireOutsideJest = createRequire(import.meta.url);
  }

  // A worker is not told which file is its last, and cannot exit while the database is open.
  async teardown() {
    idle = setTimeout(() => inProcess?.closeSharedDatabase(), 200);
    await super.teardown();
  }
}
