import { describeDatabase } from '../database/describe-database.js';
import type { DatabaseSettings } from '../database/open-database.js';
import { withAdminApi } from './admin-api.js';
import { print } from './output.js';
import { noGame } from './stored-games.js';
import { nounFor } from './stream-count.js';

export async function erase(gameId: string, settings: DatabaseSettings): Promise<void> {
  await withAdminApi(
    settings,
    async (admin) => {
      // Only to know what to call it, which must not stand in the way of erasing it.
      const [report] = await admin.audit([gameId], []).catch(() => []);
      const noun = nounFor(report?.openedWith);
      if (!(await admin.erase(gameId))) throw noGame(gameId, 'game, player or tournament');
      print(
        `Erased ${report ? `${noun} ${gameId}` : `${gameId} and all that went with it`} from ${describeDatabase(settings)}. Backups that were made before now still hold it.`,
      );
      if (noun === 'player')
        print(
          "Their dailies, other games for one, and the tournaments that they organise go too. In the rest, their seat is now a guest's.",
        );
      if (noun === 'tournament') print('Its games go too.');
    },
    'upgrade',
  );
}
