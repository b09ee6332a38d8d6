import type * as Schema from '../schema.generated.js';
import type { PlayerStream } from './domain/decider.js';

/** A player's other fields have resolvers of their own. */
export interface PlayerView extends Pick<Schema.Player, 'id' | 'name'> {
  readonly createdAt: Date;
}

export function playerView({ streamId, state, createdAt }: PlayerStream): PlayerView {
  return { id: streamId, name: state.name, createdAt: new Date(createdAt) };
}
