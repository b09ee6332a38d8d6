export abstract class EventSourcingOptions {
  /** Whether to apply deadlines, run the sequencer and the subscribers, and listen for commits. A server does; an admin command does not. */
  abstract readonly background: boolean;
}
