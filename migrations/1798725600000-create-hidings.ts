import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateHidings1798725600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE hidings (game_id uuid PRIMARY KEY, target_id uuid NOT NULL, hidden boolean NOT NULL);
      CREATE INDEX hidings_by_target ON hidings (target_id);
      -- The planner takes a table that it has never analysed for one of a thousand rows.
      ANALYZE hidings;
      CREATE TABLE daily_hidings (game_id uuid PRIMARY KEY, target_id uuid NOT NULL);
      CREATE INDEX daily_hidings_by_target ON daily_hidings (target_id)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE hidings, daily_hidings');
  }
}
