import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateSigningKeys1798552800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE signing_keys (
        public_key text PRIMARY KEY,
        private_key text,
        ordinal integer NOT NULL
      )`);
  }

  down(): Promise<void> {
    return Promise.reject(
      new Error('Players hold receipts that only these keys can check, so they are never dropped.'),
    );
  }
}
