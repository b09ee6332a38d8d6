import type { Decision } from '../../../event-sourcing/domain/decider.js';
import type { DomainEvent, StoredEvent } from '../../../event-sourcing/domain/event.js';
import { advance } from '../../../event-sourcing/domain/stream.js';
import { Refusal } from '../../../refusal.js';
import type { GameDecider } from '../game-decider.js';
import type { Game } from '../game.js';
import type { AuditContext } from './evidence.js';
import { finding, firstDifference, quote, type AuditFinding } from './finding.js';
import type { LogWording } from './log-wording.js';
import type { Published } from './secrets.js';

export interface ParsedEvent {
  readonly stored: StoredEvent;
  /** Its type, and its data without any field that its shape lacks. */
  readonly event: DomainEvent;
}

/** A finding after which the game cannot be followed any further. */
class AuditFailure extends Error {
  constructor(readonly finding: AuditFinding) {
    super(finding.message);
  }
}

/** Plays the game again, command by command, and compares what the rules decide with what the log says. */
export class Rerun {
  readonly findings: AuditFinding[] = [];
  /** The game as the rules have it, so that one wrong value does not make all that follows look wrong. */
  game: Game | undefined;
  /** The type of the event that should come next, if the log stops between those of one command. */
  missing: string | null = null;
  private checked = 0;

  constructor(
    private readonly decider: GameDecider,
    private readonly log: readonly ParsedEvent[],
    private readonly published: Published,
    private readonly wording: LogWording,
  ) {}

  run(): this {
    try {
      for (let next = this.log[0]; next; next = this.log[this.checked]) this.checkCommand(next);
    } catch (error) {
      if (!(error instanceof AuditFailure)) throw error;
      this.findings.push(error.finding);
    }
    return this;
  }

  private checkCommand({ stored, event }: ParsedEvent): void {
    const context = this.contextFor(event);
    const { decision, at } = this.decide(context, Date.parse(stored.occurredAt));
    if (decision instanceof Refusal) {
      const found = `a ${event.type} that they refuse: ${decision.code} (${decision.message})`;
      return context.fail(
        event,
        this.decider.evidence.wording.refusals[decision.code] ?? 'is against the rules',
        'what the rules allow',
        found,
      );
    }
    for (const expected of decision) this.compare(expected, new Date(at).toISOString());
  }

  private decide(
    context: AuditContext<DomainEvent>,
    now: number,
  ): { decision: Decision<DomainEvent>; at: number } {
    const { decider, game } = this;
    const { event } = context;
    if (!game) return { decision: decider.evidence.reopen(context), at: now };

    const due = decider.deadline(game.state, game.updatedAt);
    if (!due)
      return context.fail(
        event,
        'comes after the end of the game',
        'nothing after the end of the game',
        event.type,
      );
    // As in play, a deadline that has passed comes before any move.
    const isDue = due.at <= now;
    const command = isDue ? due.command : decider.evidence.commandFor(event);
    if (!command) {
      const expected = `a move, or else nothing until the deadline at ${new Date(due.at).toISOString()}`;
      const fault = 'has no cause: no move led to it, and no time had run out';
      return context.fail(event, fault, expected, `a ${event.type} that no move led to`);
    }
    const at = isDue ? due.at : now;
    return {
      decision: decider.decide(game.state, command, at, decider.evidence.dealer(context, game.state)),
      at,
    };
  }

  private compare({ type, data }: DomainEvent, occurredAt: string): void {
    const found = this.log[this.checked]?.stored;
    if (!found) {
      this.missing ??= type;
      return;
    }
    const { wording } = this;
    const version = ++this.checked;
    if (found.type !== type) {
      const [expected, actual] = [`${type} at ${occurredAt}`, `${found.type} at ${found.occurredAt}`];
      const [earlier, due] = [wording.event(version - 1), wording.event(version, { type, data })];
      const summary = `After ${earlier} the rules call for ${due}, but the log has ${wording.event(version)}.`;
      throw new AuditFailure(finding('RULES', version, summary, expected, actual));
    }
    const wrong =
      firstDifference(occurredAt, found.occurredAt, 'occurredAt') ?? firstDifference(data, found.data);
    if (wrong) {
      const expected = `${wrong.path || 'data'} in ${type} to be ${describe(wrong.expected, wrong.found)}`;
      this.findings.push(
        finding('RULES', version, wording.falseValue(version, wrong), expected, quote(wrong.found)),
      );
    }
    this.game = advance(this.decider, this.game, { ...found, data, occurredAt }) as Game;
  }

  private contextFor(event: DomainEvent): AuditContext<DomainEvent> {
    const version = this.checked + 1;
    return {
      event,
      next: this.log[version]?.event,
      secret: (seat) => {
        const opening = this.published.get(seat);
        return opening?.trusted ? opening.secret : null;
      },
      // With none published, the log lacks the event that would hold it, so there is nothing to compare this with.
      open: (seat) => {
        const { secret = '', salt = '' } = this.published.get(seat) ?? {};
        return { secret, salt };
      },
      fail: (about, fault, expected, found) => {
        const place = about === event ? version : version + 1;
        throw new AuditFailure(finding('RULES', place, this.wording.about(place, fault), expected, found));
      },
    };
  }
}

function describe(expected: unknown, found: unknown): string {
  if (expected === undefined) return 'absent';
  // Where the log gives no hint on a live secret, the audit's own is only one that could be.
  return found === null && typeof expected === 'object' ? 'given' : quote(expected);
}
