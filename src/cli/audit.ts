import type { AdminApi } from '../admin/admin.service.js';
import type { StreamReport } from '../admin/auditor.js';
import type { DatabaseSettings } from '../database/open-database.js';
import { counted } from '../games/domain/words.js';
import { forEachBatch, withAdminApi } from './admin-api.js';
import { auditProjections } from './async-projections.js';
import { auditingWith } from './audit-with-games.js';
import { loadGames, type GameFiles } from './game-files.js';
import { print } from './output.js';
import { noGame } from './stored-games.js';
import { nounFor, StreamCount } from './stream-count.js';
import { aboutMatch, verdict } from './verdict.js';

export interface AuditOptions extends DatabaseSettings, GameFiles {
  readonly all?: boolean;
  readonly receipt?: readonly string[];
}

/** Audits one stored game, or all, with their read models. */
export async function audit(gameId: string | undefined, options: AuditOptions): Promise<void> {
  if (!gameId === !options.all) throw new Error('Give either a GAME or --all.');
  const [games, receipts] = [await loadGames(options), options.receipt ?? []];
  await withAdminApi(options, async (admin) => {
    const reportsOn = auditingWith(admin, games, receipts);
    const valid = await (gameId ? auditOne(reportsOn, gameId, receipts) : auditAll(admin, reportsOn));
    if (!valid) process.exitCode = 1;
  });
}

type ReportsOn = (streamIds: readonly string[]) => Promise<StreamReport[]>;

async function auditOne(reportsOn: ReportsOn, gameId: string, receipts: readonly string[]): Promise<boolean> {
  const [report] = await reportsOn([gameId]);
  if (!report) throw noGame(gameId);
  const noun = nounFor(report.openedWith);
  if (report.valid && report.unchecked !== undefined)
    print(`${gameId}: its chain and its commitments hold. ${notChecked(report.unchecked, 1)}`);
  else if (noun === 'game' || !report.valid)
    print(...verdict(gameId, report, receipts), ...aboutMatch(report.openedWith, report));
  else print(`${gameId}: valid. This ${noun}'s chain of ${counted(report.eventCount, 'event')} is whole.`);
  return report.valid;
}

async function auditAll(admin: AdminApi, reportsOn: ReportsOn): Promise<boolean> {
  const count = { events: 0, complete: 0, inProgress: 0, faulty: 0, repairable: 0 };
  const streams = new StreamCount();
  const withoutRules = new Map<string, number>();
  await forEachBatch(admin, 'Auditing', async (streamIds) => {
    const reports = await reportsOn(streamIds);
    for (const { openedWith, eventCount, valid, complete, findings, unchecked } of reports) {
      streams.add(openedWith);
      count.events += eventCount;
      if (valid && unchecked !== undefined)
        withoutRules.set(unchecked, (withoutRules.get(unchecked) ?? 0) + 1);
      else count[valid ? (complete ? 'complete' : 'inProgress') : 'faulty']++;
      if (!valid && findings.every(({ check }) => check === 'READ_MODEL')) count.repairable++;
    }
    return reports.flatMap((report) => (report.valid ? [] : verdict(report.streamId, report, [])));
  });

  const { events, complete, inProgress, faulty, repairable } = count;
  const games = `${streams.inWords} with ${counted(events, 'event')}`;
  print(
    `Audited ${games}: ${complete} valid and complete, ${inProgress} valid so far, ${faulty} with findings.`,
  );
  for (const [edition, matches] of withoutRules) print(notChecked(edition, matches));
  if (repairable > 0)
    print(
      `In ${repairable} of those only the read models disagree. \`cowbell rebuild\` makes them follow the log.`,
    );
  return (await auditProjections(admin)) && faulty === 0;
}

function notChecked(edition: string, matches: number): string {
  return `The rules of ${edition}, were not checked in ${counted(matches, 'match', 'matches')}. Give that definition with --game.`;
}
