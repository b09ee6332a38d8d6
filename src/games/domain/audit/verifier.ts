import type { AuditFinding, AuditReport } from '../../../schema.generated.js';
import type { Fact, GameEvent } from '../../../event-sourcing/domain/event.js';
import type { Decider } from '../game-decider.js';
import { DECIDERS } from '../../../verifier.js';
import { latest, replay, type Game } from '../../../event-sourcing/domain/stream.js';
import { finding, quote } from './finding.js';
import { checkLinks, checkReceipts, isInstant } from './links.js';
import { LogWording } from './log-wording.js';
import { Rerun, type Exhibit } from './rerun.js';
import { checkSecrets } from './secrets.js';
import { fit, type Shape } from './shapes.js';

/** Checks a log of one or more events from its public data alone. It trusts nothing in them. */
export function audit(events: readonly GameEvent[], receipts: readonly string[] = []): AuditReport {
  return check(events, receipts).report;
}

/** As `audit`, for a log as it is stored. A copy may stop anywhere, but a command's events are stored together. */
export function auditWhole(events: readonly GameEvent[], receipts: readonly string[] = []): AuditReport {
  const { report, owed } = check(events, receipts);
  if (owed === null || !report.valid) return report;
  const summary = `What followed ${new LogWording(events).event(events.length)} is missing from the log.`;
  return withFindings(report, [
    finding('CHAIN', events.length + 1, summary, `${owed}, stored with the event before`, 'none'),
  ]);
}

/** For a log that a server gave as this game's. A true log of another game would pass every other check. */
export function checkGameId([first]: readonly GameEvent[], gameId: string): AuditFinding[] {
  if (first?.gameId === gameId) return [];
  const summary = 'The server gave the log of another game.';
  return [finding('CHAIN', 1, summary, `the log of game ${gameId}`, quote(first?.gameId))];
}

function check(
  events: readonly GameEvent[],
  receipts: readonly string[],
): { report: AuditReport; owed: string | null } {
  const { findings, complete, owed } = checkPlay(events);
  const broken = checkLinks(events, findings);
  const unmet = checkReceipts(events, receipts, broken);
  const clean = {
    valid: true,
    complete,
    eventCount: events.length,
    headHash: latest(events).hash,
    findings: [],
  };
  return { report: withFindings(clean, [...broken, ...findings, ...unmet]), owed };
}

/** The game after each event, up to the first that is at fault: what follows that cannot be trusted to make sense. */
export function soundHistory(events: readonly GameEvent[], { findings }: AuditReport): Game[] {
  return replay(events.slice(0, (findings[0]?.version ?? Infinity) - 1));
}

/** The report with these findings too, all in the order of the log. */
export function withFindings(report: AuditReport, more: readonly AuditFinding[]): AuditReport {
  const place = ({ version }: AuditFinding): number => version ?? report.eventCount + 1;
  const findings = [...report.findings, ...more].sort((a, b) => place(a) - place(b));
  return { ...report, valid: findings.length === 0, findings };
}

function checkPlay(events: readonly GameEvent[]): {
  findings: AuditFinding[];
  complete: boolean;
  owed: string | null;
} {
  const wording = new LogWording(events);
  const type = events[0]?.type;
  const decider = DECIDERS.find(({ opensWith }) => opensWith === type);
  if (!decider) {
    const openings = DECIDERS.map(({ opensWith }) => opensWith).join(', ');
    const summary = `The log starts with ${wording.event(1)}, which does not open a game.`;
    return {
      findings: [finding('RULES', 1, summary, `one of ${openings}`, quote(type))],
      complete: false,
      owed: null,
    };
  }

  const read = events.map((event, index) => readFact(decider, event, index + 1, wording));
  const facts = read.map((each) => ('check' in each ? null : each));
  const secrets = checkSecrets(decider, facts, wording);
  const rerun = new Rerun(decider, legible(events, facts), secrets.published, wording).run();
  return {
    findings: [...read.filter((each) => 'check' in each), ...secrets.findings, ...rerun.findings],
    complete: rerun.game?.state.over ?? false,
    owed: rerun.owed,
  };
}

function readFact(
  { kind, evidence }: Decider,
  { type, data }: GameEvent,
  version: number,
  wording: LogWording,
): Fact | AuditFinding {
  const shape = new Map<string, Shape<object>>(Object.entries(evidence.shapes)).get(type);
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
function legible(events: readonly GameEvent[], facts: readonly (Fact | null)[]): Exhibit[] {
  const exhibits: Exhibit[] = [];
  for (const [index, event] of events.entries()) {
    const fact = facts[index];
    if (!fact || !isInstant(event.occurredAt)) break;
    exhibits.push({ event, fact });
  }
  return exhibits;
}
