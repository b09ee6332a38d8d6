import type { GameDecider } from '../game-decider.js';
import type { Wording } from './evidence.js';
import { isHint, isObject, plainly, quote, type Difference } from './finding.js';

/** What the fields that every kind of game has are called. */
const FIELDS = {
  occurredAt: 'time',
  hint: 'hint',
  ranked: 'claim to be ranked',
  secret: 'secret',
  salt: 'salt',
  commitment: 'commitment',
  name: 'name',
  rules: 'rule',
  rulesVersion: 'version of the rules',
};

/** An event whose data has not been checked, and may be anything. */
interface Unchecked {
  readonly type: string;
  readonly data: unknown;
}

/** Puts the events of one log in a player's words, however wrong they are. */
export class LogWording {
  constructor(
    private readonly log: readonly Unchecked[],
    private readonly deciders: readonly GameDecider[],
  ) {}

  /** As in "Ada's guess 2 (1234)". With `event`, it names that as if it stood at this place. */
  event(version: number, event: Unchecked | undefined = this.log[version - 1]): string {
    const name = event && this.wordingOf(event)?.events[event.type];
    if (!name) return `event ${version}`;
    const data = fieldsOf(event.data);
    return name({ data, version, player: this.player(data.seat) });
  }

  /** A sentence about an event, from what follows its name: "comes too late". */
  about(version: number, predicate: string): string {
    return sentence(`${this.event(version)} ${predicate}`);
  }

  /** The same, about a seat's secret. */
  aboutSecret(seat: number, predicate: string): string {
    return sentence(`${this.wordingOf(this.log[0])?.secret(this.player(seat)) ?? 'a secret'} ${predicate}`);
  }

  falseValue(version: number, { path, expected, found }: Difference): string {
    const field = this.field(version, path);
    if (expected === undefined) return this.about(version, `has an extra field, ${path}`);
    if (found === undefined) return this.about(version, `lacks its ${field}`);
    if (found === null) return this.about(version, `has no ${field}, but should have one`);
    const [said, right] = [found, expected].map((value) => this.value(version, path, value));
    return this.about(version, `has a false ${field}: the log says ${said}, but it should be ${right}`);
  }

  impossibleValue(version: number, path: string, found: unknown): string {
    if (path === '') return this.about(version, 'cannot be read');
    const field = this.field(version, path);
    return this.about(version, found === undefined ? `lacks its ${field}` : `has an impossible ${field}`);
  }

  private wordingOf(event: Unchecked | undefined): Wording | undefined {
    // A match's own events may have the names of another game's.
    const match = this.deciders.find(
      (each) => each.evidence.otherEvents && each.opensWith === this.log[0]?.type,
    );
    return (match ? [match] : this.deciders)
      .map(({ evidence }) => evidence.wording)
      .find(({ events }) => event && Object.hasOwn(events, event.type));
  }

  private field(version: number, path: string): string {
    // A match's own event has only its author's names.
    if (!this.wordingOf(this.log[version - 1])) return path;
    const names = new Map(Object.entries({ ...FIELDS, ...this.wordingOf(this.log[version - 1])?.fields }));
    return path.split('.').reduce((outer, key) => names.get(key) ?? outer, 'value');
  }

  private value(version: number, path: string, value: unknown): string {
    if (value === null) return 'none';
    if (isHint(value)) return this.wordingOf(this.log[version - 1])?.hint?.(value) ?? quote(value);
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    if (typeof value === 'number' && path.endsWith('Ms')) return `${value / 1000} s`;
    const text = plainly(value);
    return /^[A-Z_]+$/.test(text) ? `"${text.toLowerCase().replaceAll('_', ' ')}"` : text;
  }

  /** The name that the log first gives to a seat. A game for one has only seat 1, and does not say so. */
  private player(seat: unknown = 1): string {
    const named = this.log
      .flatMap(({ data }) => [data, fieldsOf(data).players].flat())
      .map(fieldsOf)
      .find((each) => typeof (each.name ?? each.playerName) === 'string' && (each.seat ?? 1) === seat);
    return named ? plainly(named.name ?? named.playerName) : `seat ${plainly(seat)}`;
  }
}

function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return isObject(value) ? value : {};
}

/** A player's name keeps its case. */
function sentence(text: string): string {
  return `${text.replace(/^(the|event|seat|a) /, (word) => word.charAt(0).toUpperCase() + word.slice(1))}.`;
}
