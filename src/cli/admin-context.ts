import { READ_MODELS } from '../projections/index.js';
import { openDatabase, type DatabaseSettings, type Opening } from '../database/open-database.js';
import { readModelsOf } from '../event-sourcing/projection.js';
import { Upkeep } from '../admin/admin.service.js';

/** Upkeep with no server around it. */
export async function openUpkeep(
  settings: DatabaseSettings,
  opening?: Opening,
): Promise<{ upkeep: Upkeep; close: () => Promise<void> }> {
  const opened = await openDatabase(settings, [...READ_MODELS.keys()], opening);
  const { database } = opened;
  const projections = Array.from(READ_MODELS.values(), (Projection) => new Projection(database));
  const upkeep = new Upkeep(database, readModelsOf(database.source, projections));
  return { upkeep, close: () => opened.close() };
}
