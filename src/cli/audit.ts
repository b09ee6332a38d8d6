import type { AdminApi } from '../admin/admin.service.js';
import type { DatabaseSettings } from '../database/open-database.js';
import { counted } from '../games/domain/words.js';
import { forEachBatch, withAdminApi } from './admin-api.js';
import { auditProjections } from './async-projections.js';
import { print } from './output.js';
import { noGame } from './stored-games.js';
import { nounFor, StreamCount } from './stream-count.js';
import { verdict } from './verdict.js';

export interface AuditOptions extends DatabaseSettings {
  readonly all?: boolean;
  readonly receipt?: readonly string[];
}

/** Audits one stored game, or all, with their read models. */
export async function audit(gameId: string | undefined, options: AuditOptions): Promise<void> {
  if (!gameId === !options.all) throw new Error('Give either a GAME or --all.');
  await withAdminApi(options, async (admin) => {
    const valid = await (gameId ? auditOne(admin, gameId, options.receipt ?? []) : auditAll(admin));
    if (!valid) process.exitCode = 1;
  });
}

async function auditOne(admin: AdminApi, gameId: string, receipts: readonly string[]): Promise<boolean> {
  const [report] = await admin.audit([gameId], receipts);
  if (!report) throw noGame(gameId);
  const noun = nounFor(report.openedWith);
  if (noun === 'game' || !report.valid) print(...verdict(gameId, report, receipts));
  else print(`${gameId}: valid. This ${noun}'s chain of ${counted(report.eventCount, 'event')} is whole.`);
  return report.valid;
}

async function auditAll(admin: AdminApi): Promise<boolean> {
  const count = { events: 0, complete: 0, inProgress: 0, faulty: 0, repairable: 0 };
  const streams = new StreamCount();
  await forEachBatch(admin, 'Auditing', async (streamIds) => {
    const reports = await admin.audit(streamIds, []);
    for (const { openedWith, eventCount, valid, complete, findings } of reports) {
      streams.add(openedWith);
      count.events += eventCount;
      count[valid ? (complete ? 'complete' : 'inProgress') : 'faulty']++;
      if (!valid && findings.every(({ check }) => check === 'READ_MODEL')) count.repairable++;
    }
    return reports.flatMap((report) => (report.valid ? [] : verdict(report.streamId, report, [])));
  });

  const { events, complete, inProgress, faulty, repairable } = count;
  const games = `${streams.inWords} with ${counted(events, 'event')}`;
  print(
    `Audited ${games}: ${complete} valid and complete, ${inProgress} valid so far, ${faulty} with findings.`,
  );
  if (repairable > 0)
    print(
      `In ${repairable} of those only the read models disagree. \`cowbell rebuild\` makes them follow the log.`,
    );
  return (await auditProjections(admin)) && faulty === 0;
}
