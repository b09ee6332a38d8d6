import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateMatches1798718400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE matches (
        game_id uuid PRIMARY KEY,
        game text NOT NULL,
        rules_version integer NOT NULL,
        ending text,
        changed_at timestamptz NOT NULL
      );
      CREATE INDEX matches_by_rules ON matches (game, ending, rules_version, changed_at);
      ALTER TABLE games ADD COLUMN game text;
      CREATE INDEX games_by_game ON games (game, created_at, game_id) WHERE game IS NOT NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE matches; ALTER TABLE games DROP COLUMN game');
  }
}
