import { asCwp, asPlusMinus, type Hint } from '../hint.js';

export type AuditCheck = 'CHAIN' | 'COMMITMENT' | 'RULES' | 'RECEIPT' | 'READ_MODEL';

export interface AuditFinding {
  readonly check: AuditCheck;
  readonly version: number | null;
  readonly summary: string;
  readonly message: string;
}

export interface AuditReport {
  readonly valid: boolean;
  /** Whether the log reaches the end of the game. */
  readonly complete: boolean;
  readonly eventCount: number;
  readonly headHash: string;
  readonly findings: readonly AuditFinding[];
  /** For a match whose definition was not given: its game and version. All but the rules was checked. */
  readonly unchecked?: string;
}

// Long enough for a hash or a board.
const LONGEST_QUOTE = 80;

/** `summary` is a sentence for a player. What was expected and found follows it, in the log's own terms. */
export function finding(
  check: AuditCheck,
  version: number | null,
  summary: string,
  expected: string,
  found: string,
): AuditFinding {
  return { check, version, summary, message: `${summary} Expected ${expected}, but found ${found}.` };
}

/** The report with these findings too, all in the order of the log. */
export function withFindings<Report extends AuditReport>(
  report: Report,
  more: readonly AuditFinding[],
): Report {
  const place = ({ version }: AuditFinding): number => version ?? report.eventCount + 1;
  const findings = [...report.findings, ...more].sort((a, b) => place(a) - place(b));
  return { ...report, valid: findings.length === 0, findings };
}

/** What a finding's message says after its summary. */
export function detailOf({ summary, message }: AuditFinding): string {
  return message.slice(summary.length + 1);
}

/** One change can fail several checks, and is then told once. */
export function bySummary(findings: readonly AuditFinding[]): [string, AuditFinding[]][] {
  const summaries = new Set(findings.map(({ summary }) => summary));
  return Array.from(summaries, (summary) => [summary, findings.filter((each) => each.summary === summary)]);
}

/** A value from a log, which may be anything, in a few words. */
export function quote(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (isHint(value)) return `${asCwp(value)} (${asPlusMinus(value)})`;
  if (typeof value === 'function') return 'a function';
  return shortened(typeof value === 'number' ? String(value) : JSON.stringify(value));
}

/** The same for a sentence that a player reads, so with no JSON. */
export function plainly(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? shortened(String(value)) : '?';
}

function shortened(text: string): string {
  const characters = Array.from(text.slice(0, 2 * LONGEST_QUOTE + 2));
  return characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join('')}…` : text;
}

export interface Difference {
  readonly path: string;
  readonly expected: unknown;
  readonly found: unknown;
}

/** The first place, in the order of the expected fields, where two JSON values differ. */
export function firstDifference(expected: unknown, found: unknown, path = ''): Difference | null {
  if (expected === found) return null;
  if (!isObject(expected) || !isObject(found) || Array.isArray(expected) !== Array.isArray(found)) {
    return { path, expected, found };
  }
  const [ours, theirs] = [new Map(Object.entries(expected)), new Map(Object.entries(found))];
  for (const key of new Set([...ours.keys(), ...theirs.keys()])) {
    const name = /^\w{1,30}$/.test(key) ? key : quote(key);
    const inner = firstDifference(ours.get(key), theirs.get(key), path ? `${path}.${name}` : name);
    // A hint reads better whole.
    if (inner) return isHint(expected) && isHint(found) ? { path, expected, found } : inner;
  }
  return null;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export function isHint(value: unknown): value is Hint {
  return (
    isObject(value) &&
    Object.keys(value).length === 2 &&
    [value.correct, value.misplaced].every((count) => typeof count === 'number')
  );
}
