import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CoverResults1798282800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE INDEX results_tally ON results (name_key, kind, won, guesses);
      DROP INDEX results_by_name;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE INDEX results_by_name ON results (name_key);
      DROP INDEX results_tally;
    `);
  }
}
