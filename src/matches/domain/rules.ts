import { isObject, quote } from '../../games/domain/audit/finding.js';
import { refuse, Refusal } from '../../refusal.js';
import type { GameDefinition, GameEvent, SchemaIssue, ViewContext } from './definition.js';
import { asMatchEvent, type NumberedMove } from './events.js';
import { canonicalJson, frozenJson, isPlain, parseFrozen } from './json.js';
import { drawKey, randomFor } from './random.js';
import { asLogged, readEvents, readPoints, readSeats } from './results.js';
import { RulesFailure } from './rules-failure.js';
import type { MatchSecrets, SealedJson } from './secrets.js';
import { seatsIn, type Match, type Step } from './state.js';

// The state at every step of a long match would fill the memory, and at only the latest would make snapshots slow.
const KEPT_EVERY = 64;

/** What the start or a move leads to. */
export interface Consequence {
  readonly events: readonly GameEvent[];
  /** Null unless it ends the match. */
  readonly points: readonly number[] | null;
}

/** Calls one definition's functions, on frozen arguments, and checks what they return. Nothing else calls them. */
export class Rules {
  private readonly states = new WeakMap<Step, unknown>();
  private readonly opened = new WeakMap<SealedJson, unknown>();

  /** `onFailure` is told of each failure that has a fallback. Any other is thrown. */
  constructor(
    readonly definition: GameDefinition,
    private readonly onFailure: (failure: RulesFailure) => void,
  ) {}

  /** Deals, in a match whose latest event is its start. */
  start(match: Match, secrets: MatchSecrets): Consequence {
    const { definition } = this;
    const seats = match.playerNames.length;
    const random = randomFor(() => drawKey(secrets.serverSeed, match.entropies), 0);
    const secret = this.call('deal', () => {
      secrets.keepDealt(canonicalJson(definition.deal ? definition.deal({ seats, random }) : null, 'secret'));
      return this.secretIn(secrets);
    });
    const events = this.call('opening', () =>
      definition.opening ? readEvents(definition.opening({ seats, secret })) : [],
    );
    return this.consequenceOf(match, events);
  }

  /** `json` is the move's data. */
  play(match: Match, secrets: MatchSecrets, made: NumberedMove, json: string): Consequence | Refusal {
    const data = this.readMove(made.move, json);
    if (data instanceof Refusal) return data;
    const state = this.stateOf(match);
    const draws = { count: 0 };
    const random = randomFor(
      () => drawKey(secrets.serverSeed, match.entropies),
      made.number,
      () => draws.count++,
    );
    const context = Object.freeze(Object.assign(this.contextFor(match, secrets, made.seat), { random }));
    const decided = this.call('decide', () => {
      const result: unknown = this.definition.decide(
        state,
        Object.freeze({ type: made.move, data }),
        context,
      );
      if (!isObject(result) || typeof result.refused !== 'string')
        return readEvents(result, ", or { refused: 'why' }");
      if (draws.count > 0)
        throw new Error(
          'It refused after a draw from random, which the next move would get too. Refuse first.',
        );
      return refuse('ILLEGAL_MOVE', result.refused);
    });
    return decided instanceof Refusal ? decided : this.consequenceOf(match, decided);
  }

  /** The public state of a match that has started. */
  stateOf(match: Match): unknown {
    const ahead: Step[] = [];
    let step = match.latest;
    for (; !this.states.has(step) && step.previous; step = step.previous) ahead.push(step);
    let state = this.states.get(step);
    if (step.version % KEPT_EVERY > 0) this.states.delete(step);

    for (const next of ahead.reverse()) {
      const known = asMatchEvent(next.event);
      if (!known) state = this.evolve(state, asLogged(next.event));
      else if (known.type === 'MatchStarted') {
        const seats = match.playerNames.length;
        state = this.call('start', () => frozenJson(this.definition.start({ seats }), 'state'));
      }
      if (next.version % KEPT_EVERY === 0) this.states.set(next, state);
    }
    this.states.set(match.latest, state);
    return state;
  }

  /** For a match that is running. */
  toMove(match: Match, state: unknown = this.stateOf(match)): number[] {
    const { definition } = this;
    return this.call('toMove', () =>
      definition.toMove ? readSeats(definition.toMove(state), match.playerNames.length) : seatsIn(match),
    );
  }

  view(match: Match, secrets: MatchSecrets, seat: number): unknown {
    if (!match.started || !this.definition.view) return null;
    return this.orElse(null, () => {
      const [state, context] = [this.stateOf(match), this.contextFor(match, secrets, seat)];
      return this.call('view', () => frozenJson(this.definition.view?.(state, context) ?? null, 'view'));
    });
  }

  forfeit(match: Match, seat: number): number[] {
    const usual = seatsIn(match).map((each) => (each === seat ? 0 : 1));
    if (!this.definition.forfeit) return usual;
    return this.orElse<number[]>(usual, () => {
      const state = this.stateOf(match);
      return this.call('forfeit', () => readPoints(this.definition.forfeit?.(state, seat), usual.length));
    });
  }

  /** Null if it has no words for that event. */
  tell(event: GameEvent, playerNames: readonly string[]): string | null {
    return this.orElse(null, () =>
      this.call('tell', () => {
        const told: unknown =
          this.definition.tell?.(asLogged(event), Object.freeze([...playerNames])) ?? null;
        if (told === null || typeof told === 'string') return told;
        throw new Error(`It must return text or null, but returned ${quote(told)}.`);
      }),
    );
  }

  /** Gives `fallback` if the rules fail. */
  orElse<Result>(fallback: Result, ask: () => Result): Result {
    try {
      return ask();
    } catch (error) {
      if (!(error instanceof RulesFailure)) throw error;
      this.onFailure(error);
      return fallback;
    }
  }

  /** Tries all that will be asked of the new state, so that what is stored can always be played on. */
  private consequenceOf(match: Match, events: readonly GameEvent[]): Consequence {
    const state = events.reduce((before, event) => this.evolve(before, event), this.stateOf(match));
    const points = this.call('points', () => {
      const result = this.definition.points(state) ?? null;
      return result === null ? null : readPoints(result, match.playerNames.length, 'null or ');
    });
    if (!points) this.toMove(match, state);
    return { events, points };
  }

  private evolve(state: unknown, event: GameEvent): unknown {
    return this.call('evolve', () => {
      const next = this.definition.evolve(state, event);
      if (next === undefined)
        throw new Error(`It returned nothing for ${event.type}. Return the next state.`);
      return frozenJson(next, 'state');
    });
  }

  /** The schema's output. */
  private readMove(move: string, json: string): unknown {
    const { moves } = this.definition;
    const schema = Object.hasOwn(moves, move) ? moves[move] : undefined;
    if (!schema)
      return refuse(
        'INVALID_ARGUMENT',
        `There is no move ${quote(move)}. This game has: ${Object.keys(moves).join(', ')}.`,
      );
    const result = this.call(`moves.${move}`, () => {
      const validated = schema['~standard'].validate(JSON.parse(json));
      if (!('then' in validated)) return validated;
      validated.catch(() => undefined);
      throw new Error('The schema must be synchronous, and must not throw.');
    });
    return result.issues ? refuseData(move, result.issues) : frozen(result.value);
  }

  private contextFor(match: Match, secrets: MatchSecrets, seat: number): ViewContext {
    const key = (): string => drawKey(secrets.serverSeed, match.entropies);
    const hiddenMoves = (): ViewContext['hiddenMoves'] =>
      secrets.hiddenMoves.map((sealed) =>
        this.open(sealed, () => {
          const data = this.readMove(sealed.move, sealed.json);
          if (data instanceof Refusal) throw data;
          return Object.freeze({ seat: sealed.seat, type: sealed.move, data });
        }),
      );
    return {
      seat,
      secret: this.secretIn(secrets),
      hiddenRandom: (label) => randomFor(key, `hidden:${label}`),
      // Most games never ask, and so do not pay for it.
      get hiddenMoves() {
        return Object.freeze(hiddenMoves());
      },
    };
  }

  private secretIn({ dealt }: MatchSecrets): unknown {
    return this.open(dealt, () => parseFrozen(dealt.json, 'secret'));
  }

  private open<Value>(sealed: SealedJson, read: () => Value): Value {
    if (!this.opened.has(sealed)) this.opened.set(sealed, read());
    return this.opened.get(sealed) as Value;
  }

  private call<Result>(member: string, run: () => Result): Result {
    try {
      return run();
    } catch (cause) {
      throw cause instanceof RulesFailure ? cause : new RulesFailure(this.definition, member, cause);
    }
  }
}

function refuseData(move: string, found: readonly SchemaIssue[]): Refusal {
  const issues = found.slice(0, 10).map(({ path = [], message }) => ({
    path: Array.from(path, (part) => String(typeof part === 'object' ? part.key : part)).join('.'),
    message,
  }));
  const why = issues.map(({ path, message }) => (path ? `${path}: ${message}` : message)).join('; ');
  return refuse('INVALID_ARGUMENT', `The data does not fit the move ${move}. ${why}`, { issues });
}

/** A schema's output need not be JSON. */
function frozen<Value>(value: Value): Value {
  if (isObject(value) && isPlain(value) && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
