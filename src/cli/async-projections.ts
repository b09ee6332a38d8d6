import type { AdminApi } from '../admin/admin.service.js';
import type { ReplayStep, TableDifference } from '../admin/projection-replayer.js';
import { counted } from '../games/domain/words.js';
import { print } from './output.js';
import { Progress } from './progress.js';

/** Says how each async projection compares with the log, if there is anything to say. False if any disagrees. */
export async function auditProjections(admin: AdminApi): Promise<boolean> {
  let valid = true;
  for (const name of await admin.asyncProjections()) {
    const end = await replayProjection(admin, name, false);
    if ('failure' in end) {
      const verdicts = {
        log: 'CANNOT BE REPLAYED.',
        tables: `STUCK, though the log is sound. \`cowbell rebuild ${name}\` repairs it.`,
        'read-only': 'not checked, as that needs to create tables.',
      };
      print(`${name}: ${verdicts[end.cause]} ${end.failure}`);
      valid &&= end.cause === 'read-only';
    } else {
      if (end.differences.length > 0)
        print(
          `${name}: NOT WHAT THE LOG GIVES. \`cowbell rebuild ${name}\` repairs it.`,
          ...end.differences.map(describeDifference),
        );
      valid = tookAll(name, end) && valid && end.differences.length === 0;
    }
  }
  return valid;
}

/** False if a stream is left out, or if the log cannot be replayed, and then its tables are as they were. */
export async function rebuildProjection(admin: AdminApi, name: string): Promise<boolean> {
  const end = await replayProjection(admin, name, true);
  if ('failure' in end) print(`${name}: left alone, as it cannot be replayed. ${end.failure}`);
  else if (end.differences.length === 0) print(`${name}: already right.`);
  else print(`${name}: repaired.`, ...end.differences.map(describeDifference));
  return 'differences' in end && tookAll(name, end);
}

function tookAll(name: string, { parked }: { readonly parked: number }): boolean {
  if (parked > 0)
    print(`${name}: ${counted(parked, 'stream')} cannot be counted. See \`cowbell subscribers\`.`);
  return parked === 0;
}

async function replayProjection(
  admin: AdminApi,
  name: string,
  repair: boolean,
): Promise<Exclude<ReplayStep, { share: number }>> {
  const progress = new Progress('Replaying');
  try {
    for (let restart = true; ; restart = false) {
      const step = await admin.replay({ name, repair, restart });
      if (!('share' in step)) return step;
      progress.show(step.share, name);
    }
  } finally {
    progress.clear();
  }
}

function describeDifference({ table, missing, surplus }: TableDifference): string {
  return `  ${table}: ${counted(missing, 'row')} missing or wrong, ${surplus} that the log does not give.`;
}
