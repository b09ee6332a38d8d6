import { Injectable } from '@nestjs/common';
import type { Page } from '../api/page.js';
import { eventIdOf } from '../event-sourcing/domain/correlation.js';
import type { StoredEvent } from '../event-sourcing/domain/event.js';
import { deciderFor } from '../event-sourcing/domain/stream.js';
import { StreamTypes } from '../event-sourcing/stream-types.js';
import type * as Schema from '../schema.generated.js';
import { Verifier } from './domain/audit/verifier.js';
import type { GameDecider } from './domain/game-decider.js';
import { isGameDecider, type Game } from './domain/game.js';
import { snapshotId } from './views.js';

/** What a game's module hands in. `id` is the live game's or a snapshot's, and starts the ids of its parts. */
export interface GameKind<G extends Game = Game> {
  readonly decider: GameDecider;
  /** What audits a log before its result is counted, if not `decider`. */
  readonly auditor?: GameDecider;
  /** The events after its first that `lobbyChanged` tells of. */
  readonly lobbyEvents: readonly G['event']['type'][];
  view(game: G, id: string): Schema.Game & { readonly __typename: string };
  /** The field that the type of the game's latest event adds to GameEvent. */
  eventField(game: G, id: string): object;
}

/** The kinds of game that have been handed in through `GamesModule.forFeature`. */
@Injectable()
export class GameKinds {
  private readonly deciders: GameDecider[] = [];
  private readonly kinds = new Map<GameDecider, GameKind>();
  readonly verifier: Verifier = new Verifier(this.deciders);

  constructor(private readonly types: StreamTypes) {}

  register(kind: GameKind): void {
    this.deciders.push(kind.decider);
    this.kinds.set(kind.decider, kind);
  }

  /** If the first event's type is unknown, as after tampering, the log is a game's if any other event is a game's. */
  isGameLog(events: readonly StoredEvent[]): boolean {
    const decider = deciderFor(this.types.deciders, events[0]);
    if (decider) return isGameDecider(decider);
    return events.some(({ type }) =>
      this.deciders.some(({ evidence }) => Object.hasOwn(evidence.shapes, type)),
    );
  }

  /** The first events of streams that are no games. Anyone could give such an id as a game's, and have megabytes read. */
  get otherOpenings(): string[] {
    return this.types.deciders.filter((decider) => !isGameDecider(decider)).map(({ opensWith }) => opensWith);
  }

  /** The types of event by which a game is created. */
  get openingEvents(): string[] {
    return this.deciders.map(({ opensWith }) => opensWith);
  }

  /** The types of event by which a game is created, joined or ended. */
  get lobbyEvents(): string[] {
    return [...this.kinds.values()].flatMap(({ decider, lobbyEvents }) => [
      decider.opensWith,
      ...lobbyEvents,
    ]);
  }

  /** A match's own events may have the same names. */
  isLobbyNews({ streamType, type }: { readonly streamType: string; readonly type: string }): boolean {
    return [...this.kinds.values()].some(
      ({ decider, lobbyEvents }) =>
        decider.kind === streamType && [decider.opensWith, ...lobbyEvents].includes(type),
    );
  }

  gameView(game: Game, id: string = game.streamId): Schema.Game {
    return this.kindOf(game).view(game, id);
  }

  pageView(page: Page<Game>): Schema.GameConnection {
    const edges = page.edges.map(({ cursor, node }) => ({ cursor, node: this.gameView(node) }));
    return { edges, nodes: edges.map(({ node }) => node), pageInfo: page.pageInfo };
  }

  /** The game's latest event. Its snapshot is built only if it is asked for. */
  eventView(game: Game): object {
    const { stored: event } = game;
    return {
      __typename: event.type,
      id: eventIdOf(event),
      ...event,
      ...this.kindOf(game).eventField(game, snapshotId(game)),
      game: () => this.gameView(game, snapshotId(game)),
    };
  }

  private kindOf({ decider }: Game): GameKind {
    const kind = this.kinds.get(decider);
    if (!kind) throw new Error(`The schema has no type for a ${decider.kind}.`);
    return kind;
  }
}
