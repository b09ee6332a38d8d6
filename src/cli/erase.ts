import { describeDatabase } from '../database/describe-database.js';
import type { DatabaseSettings } from '../database/open-database.js';
import { withAdminApi } from './admin-api.js';
import { print } from './printable.js';
import { noGame } from './stored-games.js';

export async function erase(gameId: string, settings: DatabaseSettings): Promise<void> {
  await withAdminApi(
    settings,
    async (admin) => {
      if (!(await admin.erase(gameId))) throw noGame(gameId);
      print(
        `Erased game ${gameId} from ${describeDatabase(settings)}. Backups that were made before now still hold it.`,
      );
    },
    'upgrade',
  );
}
