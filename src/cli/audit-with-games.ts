import type { AdminApi } from '../admin/admin.service.js';
import type { StreamReport } from '../admin/auditor.js';
import { idOf } from '../event-sourcing/domain/log.js';
import { withFindings } from '../games/domain/audit/finding.js';
import type { AnyDefinition } from '../matches/domain/definition.js';
import { verifierFor } from '../verifier.js';

/** Audits stored streams. Matches are played again here, since the admin API may be another process's. */
export function auditingWith(
  admin: AdminApi,
  games: readonly AnyDefinition[],
  receipts: readonly string[],
): (streamIds: readonly string[]) => Promise<StreamReport[]> {
  const verifier = verifierFor(games);
  return async (streamIds) => {
    const reports = new Map((await admin.audit(streamIds, receipts)).map((each) => [each.streamId, each]));
    const waiting = new Set(games.length > 0 ? streamIds.filter((id) => reports.get(id)?.unchecked) : []);
    for (const from of waiting) {
      for (const log of (await admin.logsFrom(from)).logs) {
        const earlier = waiting.delete(idOf(log)) && reports.get(idOf(log));
        if (!earlier) continue;
        const { streamId, openedWith, findings } = earlier;
        const ofTables = findings.filter(({ check }) => check === 'READ_MODEL');
        reports.set(streamId, {
          streamId,
          openedWith,
          ...withFindings(verifier.auditWhole(log.events, receipts), ofTables),
        });
      }
    }
    return [...reports.values()];
  };
}
