import { join } from 'node:path';
import { startPostgres } from '../../dist/bench/postgres.js';
import makeScratch from './scratch.js';

/** Tests create and drop databases of their own: on the server in DATABASE_URL, or else on one started here. */
export default async function setUp() {
  const scratch = makeScratch();
  const own = process.env.DATABASE_URL
    ? null
    : await startPostgres(join(scratch, 'postgres'), '-c fsync=off');
  if (own) globalThis.cleanUps.push(own.crash);
  process.env.COWBELL_TEST_POSTGRES = own?.url ?? process.env.DATABASE_URL;
}
