import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateDeadLetters1798707600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE dead_letters (
        game_id uuid NOT NULL,
        subscriber text NOT NULL,
        positions bigint[] NOT NULL,
        reason text NOT NULL,
        PRIMARY KEY (game_id, subscriber)
      )`);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Subscribers have gone past these events, so they are never dropped.'));
  }
}
