import type { DomainEvent } from '../../event-sourcing/domain/event.js';
import type { Mention } from './audit/evidence.js';
import * as shape from './audit/shapes.js';
import { gameDeadline } from './deadlines.js';
import type { GameDecider, GameState } from './game-decider.js';
import type { Terms } from './terms.js';
import type { Opening } from './vault.js';

// What the games for one person, against one secret, have in common.

export const SOLO_SEAT = 1;

/** The data of such a game's first event. */
export interface SoloStart<Rules> extends Terms {
  readonly rules: Rules;
  readonly name: string;
  readonly commitment: string;
}

export interface SoloState<Rules> extends GameState {
  readonly rules: Rules;
  readonly playerName: string;
  readonly commitment: string;
  readonly opening: Opening | null;
}

/** Whoever creates the game is its host and its player, and no clock runs. */
export const SOLO: Pick<GameDecider, 'deadline' | 'roles' | 'seatsOf'> = {
  deadline: gameDeadline,
  roles: () => ['host'],
  seatsOf: () => [SOLO_SEAT],
};

export function soloState<Rules>({ name, ...start }: SoloStart<Rules>): SoloState<Rules> {
  return { ...start, playerName: name, playerNames: [name], league: null, opening: null, over: false };
}

export function soloStart<Rules>(
  rulesVersion: number,
  rules: shape.Shape<Rules>,
): shape.Shape<SoloStart<Rules>> {
  return shape.fields<SoloStart<Rules>>({
    ...shape.terms(rulesVersion),
    rules,
    name: shape.text,
    commitment: shape.commitment,
  });
}

/** What an audit's dealer answers to `deal`: the commitment that the log gives. */
export function commitmentIn({ data }: DomainEvent): string {
  return 'commitment' in data ? String(data.commitment) : '';
}

/** The first event commits to the secret, and the last opens it. */
export function soloMentions({ data }: DomainEvent): Mention[] {
  return 'commitment' in data || 'secret' in data ? [{ ...data, seat: SOLO_SEAT } as Mention] : [];
}
