import type { ICommand } from '@nestjs/cqrs';
import type { Stream } from '../domain/stream.js';
import type { Batch, ProcessManager } from './subscriber.js';

/** The commands that answer one event or, with no `cause`, some erasures. */
export interface Answer {
  readonly commands: readonly ICommand[];
  readonly cause: Stream | undefined;
}

/** Most batches get no command. One that does is halved, until it is known which event each command answers. */
export async function* answersTo(batch: Batch, manager: ProcessManager): AsyncGenerator<Answer> {
  const { erased, changed } = batch;
  const commands = await manager.commandsFor(batch);
  if (commands.length === 0) return;
  if (changed.length === 0 || erased.length + changed.length === 1) {
    yield { commands, cause: changed[0] };
    return;
  }
  const half = erased.length > 0 ? 0 : Math.floor(changed.length / 2);
  yield* answersTo({ erased, changed: changed.slice(0, half) }, manager);
  yield* answersTo({ erased: [], changed: changed.slice(half) }, manager);
}
