import { expect, it } from '@jest/globals';
import { Entity, PrimaryColumn } from 'typeorm';
import { openDatabase } from '../../src/database/open-database.js';
import { withSites } from '../kit/site.js';

const newSite = withSites();

@Entity('totals')
class Total {
  @PrimaryColumn('text')
  name!: string;
}

it('refuses to start with a read model that has no game_id, and says what it needs', async () => {
  const { url, folder } = await newSite();
  await expect(openDatabase({ databaseUrl: url, dataDir: folder }, [Total])).rejects.toThrow(
    /read model totals needs a uuid column named game_id/,
  );
});
