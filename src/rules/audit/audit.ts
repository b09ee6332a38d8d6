import type { AuditFinding, AuditReport } from '../../schema.generated.js';
import type { Fact, GameEvent } from '../chain.js';
import type { Decider } from '../decider.js';
import { DECIDERS } from '../deciders.js';
import { latest, replay, type Game } from '../game.js';
import { finding, quote } from './finding.js';
import { checkLinks, checkReceipt, isInstant } from './links.js';
import { Rerun, type Exhibit } from './rerun.js';
import { checkSecrets } from './secrets.js';
import { fit, type Shape } from './shapes.js';

/** Checks a log of one or more events from its public data alone. It trusts nothing in them. */
export function audit(events: readonly GameEvent[], receipt: string | null = null): AuditReport {
  return check(events, receipt).report;
}

/** As `audit`, for a log as it is stored. A copy may stop anywhere, but a command's events are stored together. */
export function auditWhole(events: readonly GameEvent[], receipt: string | null): AuditReport {
  const { report, owed } = check(events, receipt);
  if (owed === null || !report.valid) return report;
  return withFindings(report, [
    finding('CHAIN', events.length + 1, `${owed}, stored with the event before`, 'none'),
  ]);
}

function check(
  events: readonly GameEvent[],
  receipt: string | null,
): { report: AuditReport; owed: string | null } {
  const broken = checkLinks(events);
  const { findings, complete, owed } = checkPlay(events);
  const unmet = receipt === null ? [] : checkReceipt(events, receipt, broken);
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
  const type = events[0]?.type;
  const decider = DECIDERS.find(({ opensWith }) => opensWith === type);
  if (!decider) {
    const openings = DECIDERS.map(({ opensWith }) => opensWith).join(', ');
    return {
      findings: [finding('RULES', 1, `one of ${openings}`, quote(type))],
      complete: false,
      owed: null,
    };
  }

  const read = events.map((event, index) => readFact(decider, event, index + 1));
  const facts = read.map((each) => ('check' in each ? null : each));
  const secrets = checkSecrets(decider, facts);
  const rerun = new Rerun(decider, legible(events, facts), secrets.published).run();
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
): Fact | AuditFinding {
  const shape = new Map<string, Shape<object>>(Object.entries(evidence.shapes)).get(type);
  if (!shape) return finding('RULES', version, `an event of a ${kind.toLowerCase()} game`, quote(type));
  const read = fit(shape, data);
  if ('value' in read) return { type, data: read.value };
  return finding(
    'RULES',
    version,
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
