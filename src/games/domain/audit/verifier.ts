import type { DomainEvent, StoredEvent } from '../../../event-sourcing/domain/event.js';
import { deciderFor, latest, replay, upcast } from '../../../event-sourcing/domain/stream.js';
import type { GameDecider } from '../game-decider.js';
import { isGame, type Game } from '../game.js';
import { shapeOf } from './evidence.js';
import { finding, quote, withFindings, type AuditFinding, type AuditReport } from './finding.js';
import { checkLinks, isInstant } from './links.js';
import { LogWording } from './log-wording.js';
import { breakIn, checkReceipts, readReceipts } from './receipts.js';
import { Rerun, type ParsedEvent } from './rerun.js';
import { checkSecrets } from './secrets.js';
import { fit } from './shapes.js';

/** Audits logs of these kinds of game from their public data alone. It trusts nothing in a log. */
export class Verifier {
  constructor(private readonly deciders: readonly GameDecider[]) {}

  /** For a copy of a log, which may stop anywhere. It must have at least one event. */
  audit(events: readonly StoredEvent[], receipts: readonly string[] = []): AuditReport {
    return this.report(events, receipts, this.checkPlay(events));
  }

  /** For a log as it is stored, where the events of one command are all there or all missing. */
  auditWhole(events: readonly StoredEvent[], receipts: readonly string[] = []): AuditReport {
    const play = this.checkPlay(events);
    const report = this.report(events, receipts, play);
    if (play.missing === null || !report.valid) return report;
    const summary = `What followed ${this.wording(events).event(events.length)} is missing from the log.`;
    return withFindings(report, [
      finding('CHAIN', events.length + 1, summary, `${play.missing}, stored with the event before`, 'none'),
    ]);
  }

  /** Checks the hash chain alone, which a stream of any type has. */
  auditChain(events: readonly StoredEvent[], receipts: readonly string[] = []): AuditReport {
    return this.report(events, receipts, { findings: [], complete: false, missing: null });
  }

  /** The game after each event, up to the first that is at fault: what follows that may make no sense. */
  soundHistory(events: readonly StoredEvent[], { findings }: AuditReport): Game[] {
    return replay(this.deciders, events.slice(0, (findings[0]?.version ?? Infinity) - 1)).filter(isGame);
  }

  wording(events: readonly StoredEvent[]): LogWording {
    return new LogWording(events, this.deciders);
  }

  private report(events: readonly StoredEvent[], receipts: readonly string[], play: PlayCheck): AuditReport {
    const wording = this.wording(events);
    const broken = checkLinks(events, play.findings, wording);
    const read = readReceipts(receipts);
    const unmet = [...read.findings, ...checkReceipts(events, read.receipts, breakIn(broken), wording)];
    const clean = {
      valid: true,
      complete: play.complete,
      eventCount: events.length,
      headHash: latest(events).hash,
      findings: [],
      ...(play.unchecked !== undefined && { unchecked: play.unchecked }),
    };
    return withFindings(clean, [...broken, ...play.findings, ...unmet]);
  }

  private checkPlay(events: readonly StoredEvent[]): PlayCheck {
    const wording = this.wording(events);
    const decider = deciderFor(this.deciders, events[0]);
    if (!decider) {
      const expected = `one of ${this.deciders.map(({ opensWith }) => opensWith).join(', ')}`;
      const summary = `The log starts with ${wording.event(1)}, which does not open a game.`;
      const findings = [finding('RULES', 1, summary, expected, quote(events[0]?.type))];
      return { findings, complete: false, missing: null };
    }
    const current = events.map((event) => upcastIfAble(decider, event));
    const read = current.map((event, index) => parseEvent(decider, event, index + 1, wording));
    const parsed = read.map((each) => ('check' in each ? null : each));
    const secrets = checkSecrets(decider, parsed, wording);
    const log = playable(current, parsed);
    const own = decider.evidenceFrom?.(log.map(({ event }) => event));
    const evidence = own?.evidence ?? decider.evidence;
    const rerun = new Rerun({ ...decider, evidence }, log, secrets.published, wording).run();
    return {
      findings: [
        ...read.filter((each) => 'check' in each),
        ...secrets.findings,
        ...(own?.findings ?? []),
        ...rerun.findings,
      ],
      unchecked: own?.unchecked,
      complete: rerun.game?.state.over ?? false,
      missing: rerun.missing,
    };
  }
}

interface PlayCheck {
  readonly findings: readonly AuditFinding[];
  readonly complete: boolean;
  /** The type of the event that should come next, if the log stops between those of one command. */
  readonly missing: string | null;
  readonly unchecked?: string | undefined;
}

/** For a log that a server gave as this game's. A true log of another game would pass every other check. */
export function checkGameId([first]: readonly StoredEvent[], gameId: string): AuditFinding[] {
  if (first?.gameId === gameId) return [];
  const summary = 'The server gave the log of another game.';
  return [finding('CHAIN', 1, summary, `the log of game ${gameId}`, quote(first?.gameId))];
}

/** A forged event can fit its hash and hold anything. If it cannot be upcast, it fails the check of its shape. */
function upcastIfAble(decider: GameDecider, event: StoredEvent): StoredEvent {
  try {
    return upcast(decider, event);
  } catch {
    return event;
  }
}

function parseEvent(
  { kind, evidence }: GameDecider,
  { type, data }: StoredEvent,
  version: number,
  wording: LogWording,
): DomainEvent | AuditFinding {
  const shape = shapeOf(evidence, type);
  if (!shape) {
    const summary = wording.about(version, 'is not something that happens in this kind of game');
    return finding('RULES', version, summary, `an event of a ${kind.toLowerCase()} game`, quote(type));
  }
  const read = fit(shape, data);
  if ('value' in read) return { type, data: read.value };
  return finding(
    'RULES',
    version,
    wording.impossibleValue(version, read.path, read.found),
    `${read.path || 'data'} in ${type} to be ${read.expected}`,
    quote(read.found),
  );
}

/** The events up to the first that cannot be played at all. */
function playable(events: readonly StoredEvent[], parsed: readonly (DomainEvent | null)[]): ParsedEvent[] {
  const start: ParsedEvent[] = [];
  for (const [index, stored] of events.entries()) {
    const event = parsed[index];
    if (!event || !isInstant(stored.occurredAt)) break;
    start.push({ stored, event });
  }
  return start;
}
