import { And, In, Raw, type Repository } from 'typeorm';
import { isShown } from '../../event-sourcing/hidden-streams.js';
import { PUBLIC_COLUMNS, type PlayerRow } from '../projections/players.projection.js';
import type { PlayerView } from '../views.js';

/** A hidden player is seen by nobody else. */
export function visiblePlayers(
  players: Repository<PlayerRow>,
  ids: readonly string[],
  viewerId: string | null,
): Promise<PlayerView[]> {
  const isVisible = Raw((id) => `(${id} = :viewerId OR ${isShown(id)})`, { viewerId });
  return players.find({ select: PUBLIC_COLUMNS, where: { id: And(In(ids), isVisible) } });
}
