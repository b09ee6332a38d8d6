import type { MigrationInterface, QueryRunner } from 'typeorm';

export class DropLeftovers1798714800000 implements MigrationInterface {
  // An empty column, and the copies that a stopped audit or rebuild may have left.
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE games DROP COLUMN written_by;
      DROP TABLE IF EXISTS daily_results_replayed, daily_standings_replayed, daily_buckets_replayed, streak_days_replayed`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE games ADD COLUMN written_by bigint');
  }
}
