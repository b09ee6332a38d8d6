import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

// The sandbox looks a global up through a slow hook, but a constant as quickly as ever.
const OFTEN_USED =
  'Array, BigInt, Boolean, DataView, JSON, Map, Math, Number, Object, Set, String, Uint8Array';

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
    this.global.importOutsideJest = (name) => import(name);
    // Decorators keep their metadata here, where Nest and TypeORM look for it.
    this.global.Reflect = Reflect;
    // So that code outside the sandbox knows its errors for errors.
    Object.setPrototypeOf(this.global.Error.prototype, Error.prototype);
    runInContext(`const { ${OFTEN_USED} } = globalThis`, this.getVmContext());
  }

  // A worker is not told which file is its last, and cannot exit while the database is open.
  async teardown() {
    idle = setTimeout(() => inProcess?.closeSharedDatabase(), 200);
    await super.teardown();
  }
}
