import { Injectable } from '@nestjs/common';
import { accepted, Refusal } from '../refusal.js';
import { causedByDeadline } from './domain/correlation.js';
import type { Decider } from './domain/decider.js';
import type { DomainEvent } from './domain/event.js';
import type { Correlation } from './domain/log.js';
import { readStreamId } from './domain/stream-id.js';
import { UnitOfWork, type Outcome } from './domain/unit-of-work.js';
import { EventStore } from './event-store.js';
import { loggedFor } from './log-scope.js';
import { StreamTypes } from './stream-types.js';

/** Takes commands of every type of stream into the event store. */
@Injectable()
export class CommandRunner {
  constructor(
    private readonly store: EventStore,
    private readonly types: StreamTypes,
  ) {}

  /** Decides a command, and resolves once its events are committed. A refusal is thrown. */
  execute<State, Event extends DomainEvent, Command>(
    decider: Decider<State, Event, Command>,
    streamId: string,
    command: NoInfer<Command>,
    correlation: Correlation = {},
  ): Promise<Outcome<State, Event>> {
    return this.run(streamId, correlation, (unit) => unit.execute(decider, command));
  }

  /** For a command that needs checks of its own under the lock. `work` may be called more than once. */
  async run<Result>(
    streamId: string,
    correlation: Correlation,
    work: (unit: UnitOfWork) => Result | Refusal,
  ): Promise<Result> {
    if (readStreamId(streamId) !== streamId) throw new Error("A stream's id must be a UUID in lower case.");
    // A refusal comes back as a result, so that the events of deadlines that had passed are still stored.
    const result = await this.store.append(streamId, (log, now) => {
      const unit = new UnitOfWork(streamId, log, now, this.types.contextOf);
      unit.applyDeadlines();
      const overdue = unit.entries.length;
      const deadline = overdue > 0 ? causedByDeadline(log) : undefined;
      const result = loggedFor(correlation.correlationId, () => work(unit));
      const entries = unit.entries.map(({ stream, sealed }, index) => ({
        stream,
        sealed: Object.assign({}, sealed, index < overdue ? deadline : correlation),
      }));
      return { result, entries };
    });
    return accepted(result);
  }
}
