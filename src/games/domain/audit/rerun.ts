import type { AuditFinding, ErrorCode } from '../../../schema.generated.js';
import type { Fact, GameEvent } from '../../../event-sourcing/domain/event.js';
import { nextDeadline } from '../deadlines.js';
import type { Decider, Decision } from '../game-decider.js';
import { latest, replay, type Game } from '../../../event-sourcing/domain/stream.js';
import { Refusal } from '../../../refusal.js';
import type { Hearing } from './evidence.js';
import { finding, firstDifference, quote } from './finding.js';
import type { LogWording } from './log-wording.js';
import type { Published } from './secrets.js';

/** Why a move could not have been made. A refusal's own message is advice to someone who is still playing. */
const FAULTS: Partial<Record<ErrorCode, string>> = {
  INVALID_GUESS: 'is not a guess that the rules allow',
  INVALID_HINT: 'has a hint that no guess can get',
  CONTRADICTORY_HINT: 'contradicts the other hints given to the computer, so one of them was changed',
  NOT_YOUR_TURN: 'comes out of turn',
  TURN_NOT_STARTED: 'comes before that turn had started',
  TURN_ALREADY_STARTED: 'comes a second time',
  TURN_OVER: 'comes after that turn had ended',
  CELL_OUT_OF_RANGE: 'is off the board',
  CELL_ALREADY_REVEALED: 'turns a card that was already showing',
};

/** An event as the log has it, and as its shape reads it. */
export interface Exhibit {
  readonly event: GameEvent;
  readonly fact: Fact;
}

/** A finding after which the game cannot be followed any further. */
class Objection extends Error {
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
  owed: string | null = null;
  private heard = 0;

  constructor(
    private readonly decider: Decider,
    private readonly exhibits: readonly Exhibit[],
    private readonly published: Published,
    private readonly wording: LogWording,
  ) {}

  run(): this {
    try {
      for (let next = this.exhibits[0]; next; next = this.exhibits[this.heard]) this.hear(next);
    } catch (error) {
      if (!(error instanceof Objection)) throw error;
      this.findings.push(error.finding);
    }
    return this;
  }

  private hear({ event, fact }: Exhibit): void {
    const hearing = this.hearingOf(fact);
    const { decision, at } = this.decide(hearing, Date.parse(event.occurredAt));
    if (decision instanceof Refusal) {
      const found = `a ${fact.type} that they refuse: ${decision.code} (${decision.message})`;
      return hearing.object(
        fact,
        FAULTS[decision.code] ?? 'is against the rules',
        'what the rules allow',
        found,
      );
    }
    for (const expected of decision) this.compare(expected, new Date(at).toISOString());
  }

  private decide(hearing: Hearing<Fact>, now: number): { decision: Decision<Fact>; at: number } {
    const { decider, game } = this;
    const { event } = hearing;
    if (!game) return { decision: decider.evidence.reopen(hearing), at: now };

    const due = nextDeadline(game);
    if (!due)
      return hearing.object(
        event,
        'comes after the end of the game',
        'nothing after the end of the game',
        event.type,
      );
    // As in play, a deadline that has passed comes before any move.
    const lapsed = due.at <= now;
    const command = lapsed ? due.command : decider.evidence.commandFor(event);
    if (!command) {
      const expected = `a move, or else nothing until the deadline at ${new Date(due.at).toISOString()}`;
      const fault = 'has no cause: no move led to it, and no time had run out';
      return hearing.object(event, fault, expected, `a ${event.type} that no move led to`);
    }
    const at = lapsed ? due.at : now;
    return {
      decision: decider.decide(game.state, command, decider.evidence.dealer(hearing, game.state), at),
      at,
    };
  }

  private compare({ type, data }: Fact, occurredAt: string): void {
    const found = this.exhibits[this.heard]?.event;
    if (!found) {
      this.owed ??= type;
      return;
    }
    const { wording } = this;
    const version = ++this.heard;
    if (found.type !== type) {
      const [expected, actual] = [`${type} at ${occurredAt}`, `${found.type} at ${found.occurredAt}`];
      const [earlier, due] = [wording.event(version - 1), wording.event(version, { type, data })];
      const summary = `After ${earlier} the rules call for ${due}, but the log has ${wording.event(version)}.`;
      throw new Objection(finding('RULES', version, summary, expected, actual));
    }
    const wrong =
      firstDifference(occurredAt, found.occurredAt, 'occurredAt') ?? firstDifference(data, found.data);
    if (wrong) {
      const expected = `${wrong.path || 'data'} in ${type} to be ${describe(wrong.expected, wrong.found)}`;
      this.findings.push(
        finding('RULES', version, wording.falseValue(version, wrong), expected, quote(wrong.found)),
      );
    }
    this.game = latest(replay([{ ...found, data, occurredAt }], this.game));
  }

  private hearingOf(event: Fact): Hearing<Fact> {
    const version = this.heard + 1;
    return {
      event,
      next: this.exhibits[version]?.fact,
      secret: (seat) => {
        const opening = this.published.get(seat);
        return opening?.trusted ? opening.secret : null;
      },
      // With none published, the log lacks the event that would hold it, so there is nothing to compare this with.
      open: (seat) => this.published.get(seat) ?? { secret: '', salt: '' },
      object: (about, fault, expected, found) => {
        const place = about === event ? version : version + 1;
        throw new Objection(finding('RULES', place, this.wording.about(place, fault), expected, found));
      },
    };
  }
}

function describe(expected: unknown, found: unknown): string {
  if (expected === undefined) return 'absent';
  // Where the log gives no hint on a live secret, the audit's own is only one that could be.
  return found === null && typeof expected === 'object' ? 'given' : quote(expected);
}
