import { fsyncSync } from 'node:fs';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncFolder } from '../fsync.js';

/** As much of Emscripten's internals as this needs. A test sees the syncs, in case they change. */
interface Emscripten {
  readonly FS: { isDir(mode: number): boolean };
  readonly NODEFS: {
    readonly stream_ops: { fsync?: (stream: { nfd: number; node: { mode: number } }) => number };
    realPath(node: object): string;
    /** Passes an error of Node's on to Postgres, as an errno. */
    tryFSOperation(operation: () => void): void;
  };
}

/** PGlite's file system, on which `fsync` reaches the disk. On its own it does nothing. */
export class SyncingFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => addFsync(module));
    return { emscriptenOpts };
  }
}

function addFsync({ FS, NODEFS }: Emscripten): void {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    NODEFS.tryFSOperation(() => (FS.isDir(node.mode) ? syncFolder(NODEFS.realPath(node)) : fsyncSync(nfd)));
    return 0;
  };
}
