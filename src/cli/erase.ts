import type { DatabaseSettings } from '../database/open-database.js';
import { placeOf } from '../database/describe-database.js';
import { noGame } from './api.js';
import { print } from './printable.js';
import { withSteps } from './admin-api.js';

export async function erase(gameId: string, settings: DatabaseSettings): Promise<void> {
  await withSteps(
    settings,
    async (steps) => {
      if (!(await steps.erase(gameId))) throw noGame(gameId);
      print(
        `Erased game ${gameId} from ${placeOf(settings)}. Backups that were made before now still hold it.`,
      );
    },
    'upgrade',
  );
}
