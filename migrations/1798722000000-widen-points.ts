import type { MigrationInterface, QueryRunner } from 'typeorm';

export class WidenPoints1798722000000 implements MigrationInterface {
  // Every value stays as it is, so a node of the release before can still write these tables.
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `${typed('integer', 'bigint')}; ALTER TABLE tournament_games ADD COLUMN points integer`,
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      `${typed('smallint', 'double precision')}; ALTER TABLE tournament_games DROP COLUMN points`,
    );
  }
}

function typed(points: string, key: string): string {
  return `
    ALTER TABLE daily_results ALTER points TYPE ${points};
    ALTER TABLE daily_standings ALTER points TYPE ${points},
      ALTER sort_key TYPE ${key}, ALTER wide_bucket TYPE ${key}, ALTER narrow_bucket TYPE ${key};
    ALTER TABLE daily_buckets ALTER start TYPE ${key}`;
}
