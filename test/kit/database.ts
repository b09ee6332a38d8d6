import { afterEach, beforeEach } from '@jest/globals';
import { repositoryOf } from '../../src/database/repositories.js';
import { EventWriter } from '../../src/event-sourcing/event-writer.js';
import { Table } from '../../src/event-sourcing/table.js';
import { Site } from './site.js';

/** Gives each test an empty database, as `use` is told before it. */
export function withDatabase(use: (database, site: Site) => unknown) {
  let site: Site;
  beforeEach(async () => {
    site = await new Site().create();
    await use((await site.open()).database, site);
  });
  afterEach(() => site.destroy());
}

/** Stores the events of these plays, one commit for each event, with the rows of one projection. Gives their repository. */
export async function project(database, projection, entity, ...plays) {
  const writer = new EventWriter([{ projection, table: new Table(entity) }]);
  for (const stream of plays.flatMap(({ history }) => history))
    await writer.write(database, [{ stream, sealed: {} }]);
  return repositoryOf(database, entity);
}
