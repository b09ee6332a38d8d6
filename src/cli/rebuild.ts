import type { DatabaseSettings } from '../database/open-database.js';
import { counted } from '../games/domain/words.js';
import { forEachBatch, withAdminApi } from './admin-api.js';
import { print } from './printable.js';
import { noGame } from './stored-games.js';
import { listed } from './verdict.js';

export interface RebuildOptions extends DatabaseSettings {
  readonly force?: boolean;
}

/** Rebuilds the read models of one game, or of all. Each batch commits by itself, so it can be stopped at any point. */
export async function rebuild(gameId: string | undefined, options: RebuildOptions): Promise<void> {
  await withAdminApi(options, async (admin) => {
    const count = { right: 0, repaired: 0, skipped: 0 };
    const visit = async (gameIds: readonly string[]): Promise<string[]> => {
      const games = await admin.rebuild(gameIds, options.force ?? false);
      for (const { repaired, findings } of games)
        count[findings[0] ? 'skipped' : repaired ? 'repaired' : 'right']++;
      return games.flatMap(({ gameId: id, findings }) =>
        findings[0] ? [`${id}: left alone, as its log is in doubt.`, ...listed(findings)] : [],
      );
    };
    if (gameId) print(...(await visit([gameId])));
    else await forEachBatch(admin, 'Rebuilding', visit);

    const { right, repaired, skipped } = count;
    const games = right + repaired + skipped;
    if (gameId && games === 0) throw noGame(gameId);
    const rest = skipped > 0 ? `, ${skipped} left alone` : '';
    print(
      `Went through ${counted(games, 'game', 'games')}: ${repaired} repaired, ${right} already right${rest}.`,
    );
    if (skipped === 0) return;
    print(
      'Restore those logs from a backup. Where events were only lost, --force rebuilds from what is left.',
    );
    process.exitCode = 1;
  });
}
