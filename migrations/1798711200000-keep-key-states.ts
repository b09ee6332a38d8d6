import type { MigrationInterface, QueryRunner } from 'typeorm';

export class KeepKeyStates1798711200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE signing_keys
        ADD COLUMN retired boolean NOT NULL DEFAULT false,
        ADD COLUMN in_file boolean NOT NULL DEFAULT false`);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('That would publish retired keys again.'));
  }
}
