import { accepted, Refusal, refuse } from '../../refusal.js';
import type { Decider, Decision } from './decider.js';
import { link, type DomainEvent, type StoredEvent } from './event.js';
import { findRetried, KEY_LIFE_MS, keyUsed, type Fingerprint } from './idempotency.js';
import { extend, type Entry, type FoldedLog, type Sealed } from './log.js';
import { advance, isOfType, nextDeadline, replayAll, upcast, type Stream } from './stream.js';

/** A stream's sealed data, as one command sees it. */
export interface SealedData {
  readonly stored: readonly Sealed[];
  /** What is put here is stored with the command's first event. */
  readonly added: Sealed;
}

export interface Outcome<State = unknown, Event extends DomainEvent = DomainEvent> {
  /** The stream as it is now. */
  readonly stream: Stream<State, Event>;
  /** The command's own events: on a retry, those that it emitted the first time. */
  readonly events: readonly Event[];
  /** The state right after those events, from which a retry gets the same reply as the first try. */
  readonly stateAfter: State;
  /** What is sealed with the first of those events. */
  readonly sealed: Sealed;
}

/** Collects the events and sealed data of one command, while its stream is locked. */
export class UnitOfWork {
  readonly entries: Entry[] = [];
  readonly sealed: SealedData;

  constructor(
    private readonly streamId: string,
    private readonly log: FoldedLog,
    /** The database's clock, read under the lock. */
    readonly now: number,
    private readonly contextOf: (decider: Decider, sealed: SealedData) => unknown,
  ) {
    this.sealed = { stored: log.sealed, added: {} };
  }

  /** With the events collected so far; undefined if it does not exist. */
  get stream(): Stream | undefined {
    return this.entries.at(-1)?.stream ?? this.log.stream;
  }

  /** An id that is derived must not be used again once its stream has been erased. */
  get isErased(): boolean {
    return this.log.isErased ?? false;
  }

  /** Its log's, and those collected so far. */
  get events(): readonly StoredEvent[] {
    return extend(this.log, this.entries).events;
  }

  /** Sends every command that is due. Its events carry the deadline's time, however late this runs. */
  applyDeadlines(): void {
    const { stream } = this;
    const due = stream && nextDeadline(stream);
    if (!due || due.at > this.now) return;
    const sealed = { stored: this.log.sealed, added: {} };
    if (accepted(this.append(stream.decider, due.command, due.at, sealed)).length === 0)
      throw new Error("A deadline's command must emit an event, or it would be due for ever.");
    this.applyDeadlines();
  }

  /** Decides a command. With a fingerprint, `findRetry` will know it from then on. */
  execute<State, Event extends DomainEvent, Command>(
    decider: Decider<State, Event, Command>,
    command: NoInfer<Command>,
    fingerprint?: Fingerprint,
  ): Outcome<State, Event> | Refusal {
    if (this.stream && this.stream.decider !== decider)
      return refuse('INVALID_ARGUMENT', 'That id belongs to something else.');
    const events = this.append(decider, command, this.now, this.sealed);
    if (events instanceof Refusal) return events;
    const { stream } = this;
    if (!isOfType(stream, decider)) throw new Error('A command that creates a stream must emit an event.');
    if (fingerprint) this.seal({ command: { events: events.length, ...fingerprint } });
    return { stream, events, stateAfter: stream.state, sealed: this.sealed.added };
  }

  /** The outcome that a command had when it was first sent; null if it is new. */
  findRetry<State, Event extends DomainEvent>(
    stream: Stream<State, Event>,
    fingerprint: Fingerprint,
  ): Outcome<State, Event> | Refusal | null {
    const retried = findRetried(this.log.sealed, fingerprint);
    return !retried || retried instanceof Refusal ? retried : this.outcomeOf(stream, retried);
  }

  /** `findRetry` for a command with an idempotency key, which may be the one that creates the stream. */
  findKeyedRetry<State, Event extends DomainEvent>(
    decider: Decider<State, Event>,
    fingerprint: Fingerprint,
  ): Outcome<State, Event> | Refusal | null {
    if (this.isErased) return keyUsed('for something that has since been erased');
    const { stream } = this;
    const retried = findRetried(this.log.sealed, fingerprint);
    if (!retried || !isOfType(stream, decider)) return null;
    if (retried instanceof Refusal) return keyUsed('with other input');
    const usedAt = Date.parse(this.log.events[retried.start]?.occurredAt ?? '');
    return this.now - usedAt > KEY_LIFE_MS ? keyUsed('more than a day ago') : this.outcomeOf(stream, retried);
  }

  /** Adds to what is stored with the command's first event, before or after `execute`. Metadata must come before. */
  seal(more: Sealed): void {
    Object.assign(this.sealed.added, more);
  }

  private outcomeOf<State, Event extends DomainEvent>(
    stream: Stream<State, Event>,
    { start, end }: { start: number; end: number },
  ): Outcome<State, Event> {
    const { decider } = stream;
    const { events, sealed } = this.log;
    // A retry nearly always follows its first try at once. If not, the log is folded again up to there.
    const after =
      end === stream.version ? stream : replayAll(decider, { events: events.slice(0, end), sealed });
    return {
      stream,
      events: events.slice(start, end).map((event) => upcast(decider, event) as StoredEvent<Event>),
      stateAfter: after?.state as State,
      sealed: sealed[start] ?? {},
    };
  }

  private append<State, Event extends DomainEvent>(
    decider: Decider<State, Event>,
    command: unknown,
    at: number,
    sealed: SealedData,
  ): Decision<Event> {
    const state = this.stream?.state as State | undefined;
    const events = decider.decide(state, command, at, this.contextOf(decider, sealed));
    if (events instanceof Refusal) return events;
    for (const event of events) {
      const head = this.stream ?? { streamId: this.streamId, version: 0, headHash: null };
      const own = this.entries.some((entry) => entry.sealed === sealed.added) ? {} : sealed.added;
      const stream = advance(decider, this.stream, link(head, event, at), own.metadata);
      this.entries.push({ stream, sealed: own });
    }
    return events;
  }
}
