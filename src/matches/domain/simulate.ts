import { extend, NO_LOG, type FoldedLog } from '../../event-sourcing/domain/log.js';
import { sha256 } from '../../event-sourcing/domain/sha256.js';
import { derivedId } from '../../event-sourcing/domain/stream-id.js';
import { UnitOfWork, type SealedData } from '../../event-sourcing/domain/unit-of-work.js';
import { Verifier } from '../../games/domain/audit/verifier.js';
import type { Sent } from '../../games/domain/game-decider.js';
import { transcriptOf, type Transcript } from '../../games/domain/transcript.js';
import { seededDraw, Vault } from '../../games/domain/vault.js';
import { accepted, checkRange, refuse } from '../../refusal.js';
import type { MatchCommand } from './decide.js';
import { matchDecider } from './decider.js';
import type { DataOf, Decision, GameDefinition, GameEvent, MoveSchemas } from './definition.js';
import { Definitions } from './definitions.js';
import { asMatchEvent } from './events.js';
import { MatchSecrets } from './secrets.js';
import type { Match } from './state.js';
import { storyOf } from './story.js';

export interface SimulateOptions {
  /** How many play. By default, the fewest that the game allows. */
  readonly seats?: number;
  /** The same seed gives the same draws. */
  readonly seed?: string | number;
}

/** A match that has started. A command that is refused throws an error with its `code`, and changes nothing. */
export interface Simulation<State, Moves extends MoveSchemas, Secret, View> {
  readonly state: State;
  readonly secret: Secret;
  readonly toMove: readonly number[];
  /** Null until the end. */
  readonly points: readonly number[] | null;
  /** The game's own events so far. */
  readonly events: readonly GameEvent[];
  readonly story: readonly string[];
  readonly transcript: Transcript;
  view(seat: number): View;
  /** Gives the events that the move caused. */
  move<Name extends keyof Moves & string>(
    seat: number,
    move: Name,
    data?: DataOf<Moves[Name], 'input'>,
  ): GameEvent[];
  resign(seat: number): void;
}

/** Plays a match with no server, under the server's checks. When it ends it is audited, which finds rules that are not pure. */
export function simulate<
  State,
  Moves extends MoveSchemas,
  Secret,
  Decided extends Decision,
  Opened extends readonly GameEvent[],
  View,
  Hidden extends keyof Moves,
>(
  definition: GameDefinition<State, Moves, Secret, Decided, Opened, View, Hidden>,
  options: SimulateOptions = {},
): Simulation<State, Moves, Secret, View> {
  const definitions = new Definitions([definition], {
    sources: ['The definition'],
    onFailure: (failure) => {
      throw failure;
    },
  });
  const [decider, rules] = [matchDecider(definitions), accepted(definitions.named(definition.name))];
  const { seats = definition.seats.min, seed = 0 } = options;
  checkRange('seats', seats, definition.seats.min, definition.seats.max);

  let [log, salts]: [FoldedLog, number] = [NO_LOG, 0];
  const salt = (): string => sha256(`${seed}:${salts++}`).slice(0, 32);
  const vaultOf = (sealed: SealedData): Vault =>
    new Vault(decider.kind, sealed, { draw: seededDraw(''), salt });
  const secrets = (): MatchSecrets => new MatchSecrets(vaultOf({ stored: log.sealed, added: {} }));
  const match = (): Match => log.stream?.state as Match;
  const own = (events: readonly GameEvent[]): GameEvent[] =>
    events.flatMap(({ type, data }) => (asMatchEvent({ type, data }) ? [] : { type, data }));

  const send = (command: Sent<MatchCommand>): GameEvent[] => {
    if (log.stream && match().over) throw refuse('GAME_OVER', 'This match is over.');
    const unit = new UnitOfWork(derivedId('simulation', `${seed}`), log, 0, (_, sealed) =>
      decider.dealer(vaultOf(sealed)),
    );
    const { events } = accepted(withoutChance(() => unit.execute(decider, command)));
    log = extend(log, unit.entries);
    const [fault] = match().over ? new Verifier([decider]).auditWhole(log.events).findings : [];
    if (fault)
      throw new Error(
        `The match did not play the same again, so the rules use more than their arguments, such as the time or a variable. ${fault.summary}`,
      );
    return own(events);
  };
  const by = (seat: number): number => checkRange('seat', seat, 1, seats);

  const created = { game: definition.name, name: 'Player 1', listed: false };
  send({ type: 'CreateMatch', by: 'host', options: created, idleSeconds: 1 });
  for (let seat = 2; seat <= seats; seat++)
    send({ type: 'JoinMatch', by: 'invite', name: `Player ${seat}`, entropy: salt() });
  send({ type: 'StartMatch', by: 'host', entropy: salt() });

  return {
    get state() {
      return rules.stateOf(match()) as State;
    },
    get secret() {
      return secrets().reveal().secret as Secret;
    },
    get toMove() {
      return match().over ? [] : rules.toMove(match());
    },
    get points() {
      return match().end?.points ?? null;
    },
    get events() {
      return own(log.events);
    },
    get story() {
      return storyOf(rules, match(), Infinity);
    },
    get transcript() {
      return transcriptOf(log.events);
    },
    view: (seat) => withoutChance(() => rules.view(match(), secrets(), by(seat))) as View,
    move: (seat, move, data) => send({ type: 'MakeMove', by: by(seat), move, data: data ?? {} }),
    resign: (seat) => void send({ type: 'ResignMatch', by: by(seat) }),
  };
}

/** The audit would catch `Math.random` only when it fell another way. */
function withoutChance<Result>(run: () => Result): Result {
  const { random } = Math;
  const refused = (): never => {
    throw new Error('An audit cannot repeat Math.random. Use random or hiddenRandom from the context.');
  };
  Object.assign(Math, { random: refused });
  try {
    return run();
  } finally {
    Object.assign(Math, { random });
  }
}
