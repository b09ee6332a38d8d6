import type { Decider } from '../../event-sourcing/domain/decider.js';
import { derivedId } from '../../event-sourcing/domain/stream-id.js';

/** Whether a game or a player is kept out of everything public. It is a stream of its own, so theirs stays as it was. */
export interface Hiding {
  readonly targetId: string;
  readonly hidden: boolean;
}

export const HIDING_EVENTS = ['TargetHidden', 'TargetShown'] as const;

// These shapes are hashed and stored for good.
export interface HidingEvent {
  readonly type: (typeof HIDING_EVENTS)[number];
  readonly data: { readonly targetId: string };
}

/** Subscribers pick streams by their metadata. This is a stored format. */
export const HIDING_METADATA = { hiding: true } as const;

export function hidingIdOf(targetId: string): string {
  return derivedId('hiding', targetId);
}

export const hidingDecider: Decider<Hiding, HidingEvent, Hiding> = {
  kind: 'HIDING',
  opensWith: 'TargetHidden',
  decide: (hiding, { targetId, hidden }) =>
    hidden === (hiding?.hidden ?? false)
      ? []
      : [{ type: hidden ? 'TargetHidden' : 'TargetShown', data: { targetId } }],
  evolve: (_, { type, data }) => ({ targetId: data.targetId, hidden: type === 'TargetHidden' }),
};
