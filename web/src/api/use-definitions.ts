import { DefinitionsDocument, type DefinitionFragment } from './operations.generated.js';
import { useConnections } from './connection.js';
import { usePolled } from './use-polled.js';

const HOUR_MS = 3_600_000;

/** The site's own games. They are asked for again after an outage, which may have been a restart with others. */
export function useDefinitions(): readonly DefinitionFragment[] {
  return usePolled(DefinitionsDocument, {}, HOUR_MS, useConnections()).data?.gameDefinitions ?? [];
}

/** Those that have a daily and tournaments. */
export function useGamesForOne(): DefinitionFragment[] {
  return useDefinitions().filter(({ minSeats }) => minSeats === 1);
}
