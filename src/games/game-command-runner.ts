import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Fact } from '../event-sourcing/domain/event.js';
import type { Decider, Decision, GameState, Role } from './domain/game-decider.js';
import { noSuchGame, readGameId } from '../event-sourcing/domain/stream-id.js';
import { isKind, latest, type Game } from '../event-sourcing/domain/stream.js';
import { accepted, refuse, Refusal } from '../refusal.js';
import { refuseStale } from './domain/stale-move.js';
import type { Vault } from './domain/vault.js';
import { EventStore } from '../event-sourcing/event-store.js';
import type { Folded } from '../event-sourcing/stream-cache.js';
import { roleOf } from './tokens.js';
import { findRetried, fingerprint } from '../event-sourcing/domain/idempotency.js';
import { Sitting } from '../event-sourcing/domain/unit-of-work.js';

/** Which game a command is for, and on whose authority. */
export type Envelope = {
  readonly gameId: string;
  readonly commandId?: string | null;
  readonly seenVersion?: number | null;
} & ({ readonly token: string } | { readonly inviteCode: string; readonly commandId?: never });

export interface Outcome<State extends GameState, Event extends Fact> {
  /** The game as it is now. */
  readonly game: Game<State, Event>;
  /** The command's own events: on a retry, those that it made the first time. */
  readonly events: readonly Event[];
  /** The state that those events left, from which a retry gets the same words as the first reply. */
  readonly left: State;
  readonly sitting: Sitting;
}

/** Takes every command of every kind of game through the same checks, and into the log. */
@Injectable()
export class Referee {
  constructor(private readonly store: EventStore) {}

  create<State extends GameState, Event extends Fact>(
    decider: Decider<State, Event>,
    open: (vault: Vault) => Decision<Event>,
  ): Promise<Outcome<State, Event>> {
    const gameId = randomUUID();
    return this.store.append(gameId, (log, now) => {
      const sitting = new Sitting(decider, log.sealed, now);
      const events = accepted(open(sitting.vault));
      const game = sitting.record<Game<State, Event>>(gameId, events);
      return { entries: sitting.entries, result: { game, events, left: game.state, sitting } };
    });
  }

  async play<State extends GameState, Event extends Fact, Command extends object>(
    decider: Decider<State, Event, Command>,
    envelope: Envelope,
    command: NoInfer<Command>,
  ): Promise<Outcome<State, Event>> {
    const gameId = readGameId(envelope.gameId);
    if (gameId === null) throw noSuchGame(decider.kind);
    // A refusal comes back as a result, so that the deadlines that passed before it are still stored.
    const result = await this.store.append(gameId, (log, now) => {
      const sitting = new Sitting(decider, log.sealed, now);
      const result = judge(decider, log, sitting, envelope, command);
      return { entries: sitting.entries, result };
    });
    return accepted(result);
  }

  applyDeadlines(gameId: string): Promise<void> {
    return this.store.append(gameId, (log, now) => {
      const game = latest(log.history);
      const sitting = new Sitting(game.decider, log.sealed, now);
      sitting.catchUp(game);
      return { entries: sitting.entries, result: undefined };
    });
  }
}

/** The checks, in the order that the rules give them. */
function judge<State extends GameState, Event extends Fact, Command extends object>(
  decider: Decider<State, Event, Command>,
  log: Folded,
  sitting: Sitting,
  envelope: Envelope,
  command: Command,
): Outcome<State, Event> | Refusal {
  const { history } = log;
  const stored = history.at(-1);
  if (!isKind(stored, decider)) return noSuchGame(decider.kind);
  const game = sitting.catchUp(stored);

  const by = senderOf(envelope, log);
  if (by instanceof Refusal) return by;

  const mark =
    typeof envelope.commandId === 'string' ? fingerprint(by, envelope.commandId, command) : undefined;
  const retried = mark && findRetried(log.sealed, mark);
  if (retried instanceof Refusal) return retried;
  if (retried) {
    const made = history.slice(retried.start, retried.end) as Game<State, Event>[];
    return { game, events: made.map(({ event }) => event), left: latest(made).state, sitting };
  }

  if (game.state.over) return refuse('GAME_OVER', 'This game is over. Start another to play on.');

  const sent = Object.assign({}, command, { by });
  if (typeof envelope.seenVersion === 'number') {
    const caughtUp = [...history, ...sitting.entries.map((entry) => entry.game)];
    const stale = refuseStale(caughtUp, sent, envelope.seenVersion);
    if (stale) return stale;
  }
  const events = decider.decide(game.state, sent, decider.dealer(sitting.vault), sitting.now);
  if (events instanceof Refusal) return events;
  const played = sitting.record(game, events, mark);
  return { game: played, events, left: played.state, sitting };
}

function senderOf(envelope: Envelope, { sealed }: Folded): Role | Refusal {
  if ('inviteCode' in envelope) {
    if (roleOf(envelope.inviteCode, sealed) === 'invite') return 'invite';
    return refuse('FORBIDDEN', 'That is not the invite code of this game. Ask its host for it.');
  }
  const role = roleOf(envelope.token, sealed);
  if (role !== undefined && role !== 'invite') return role;
  return refuse(
    'FORBIDDEN',
    'That is not a token of this game. Use the one that you got on creating or joining it.',
  );
}
