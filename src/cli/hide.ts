import type { AdminApi } from '../admin/admin.service.js';
import { describeDatabase } from '../database/describe-database.js';
import type { DatabaseSettings } from '../database/open-database.js';
import { withAdminApi } from './admin-api.js';
import { print } from './output.js';
import { nounFor } from './stream-count.js';

export async function setHidden(id: string, hidden: boolean, settings: DatabaseSettings): Promise<void> {
  const work = async (admin: AdminApi): Promise<void> => {
    const { openedWith, isHidden } = await admin.setHidden(id, hidden);
    const noun = nounFor(openedWith);
    const what = `The ${noun} ${id} in ${describeDatabase(settings)}`;
    const games = noun === 'player' ? ', with every game that they sit in' : '';
    if (hidden) print(`${what} is hidden${games}. Links still work. To undo this: cowbell unhide ${id}`);
    else
      print(
        isHidden ? `${what} stays hidden for as long as one of its players is.` : `${what} is not hidden.`,
      );
  };
  await withAdminApi(settings, work, 'upgrade');
}
