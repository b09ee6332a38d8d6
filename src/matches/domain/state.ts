import type { DomainEvent } from '../../event-sourcing/domain/event.js';
import type { GameState } from '../../games/domain/game-decider.js';
import type { Game } from '../../games/domain/game.js';
import { asMatchEvent, type MatchCreated, type MatchEnded } from './events.js';
import { bytesInBackup } from './limits.js';

// What a backup writes around an event, with the longest request id, and what is sealed for recognising a retry.
const ENVELOPE_BYTES = 435;
const FINGERPRINT_BYTES = 175;

/** An event, and through it all before it. The game's own state is folded from these when someone asks for it. */
export interface Step {
  readonly version: number;
  readonly event: DomainEvent;
  readonly previous: Step | null;
}

/** What is known of a match without its definition. */
export interface Match extends GameState {
  readonly game: string;
  readonly seedCommitment: string;
  readonly entropies: readonly string[];
  readonly started: boolean;
  readonly turnSeconds: number | null;
  readonly startedAt: number | null;
  /** From its start to its end. */
  readonly elapsedMs: number | null;
  readonly moveCount: number;
  /** How many events of the latest command are still to come. A snapshot can be taken between them. */
  readonly pending: number;
  /** Of its events, in a backup. */
  readonly bytes: number;
  readonly latest: Step;
  readonly end: MatchEnded | null;
}

export type MatchGame = Game<Match>;

export function evolve(before: Match | undefined, event: DomainEvent, at: number): Match {
  const known = asMatchEvent(event);
  if (known?.type === 'MatchCreated') return created(known.data, event);
  if (!before) throw new Error(`A match cannot open with ${event.type}.`);

  const match: Match = {
    ...before,
    pending: Math.max(before.pending - 1, 0),
    bytes: before.bytes + bytesOf(event),
    latest: { version: before.latest.version + 1, event, previous: before.latest },
  };
  if (!known) return match;
  const { type, data } = known;
  switch (type) {
    case 'SeatTaken':
      return {
        ...match,
        playerNames: [...match.playerNames, data.playerName],
        entropies: [...match.entropies, data.entropy],
      };
    case 'MatchStarted':
      return {
        ...match,
        started: true,
        startedAt: at,
        entropies: [...match.entropies, data.entropy],
        pending: data.followedBy,
      };
    case 'MoveMade':
      return { ...match, moveCount: match.moveCount + 1, pending: data.followedBy };
    case 'MatchEnded':
      return {
        ...match,
        over: true,
        end: data,
        elapsedMs: match.startedAt === null ? null : at - match.startedAt,
      };
  }
}

export function bytesOf(event: DomainEvent): number {
  const sealed = asMatchEvent(event) ? FINGERPRINT_BYTES : 0;
  return ENVELOPE_BYTES + sealed + bytesInBackup([event.type, event.data]);
}

/** When its clock runs out, if one is running. */
export function timeOutOf({ over, startedAt, turnSeconds }: Match): number | null {
  return over || startedAt === null || turnSeconds === null ? null : startedAt + turnSeconds * 1000;
}

export function seatsIn({ playerNames }: Match): number[] {
  return playerNames.map((_, index) => index + 1);
}

function created(terms: MatchCreated, event: DomainEvent): Match {
  const { game, rulesVersion, playerName, seedCommitment, listed, idleSeconds } = terms;
  return {
    game,
    rulesVersion,
    seedCommitment,
    listed,
    idleSeconds,
    ranked: listed,
    secretSource: 'RANDOM',
    league: null,
    playerNames: [playerName],
    entropies: [],
    started: false,
    turnSeconds: terms.turnSeconds ?? null,
    startedAt: null,
    elapsedMs: null,
    moveCount: 0,
    pending: 0,
    bytes: bytesOf(event),
    latest: { version: 1, event, previous: null },
    end: null,
    over: false,
  };
}
