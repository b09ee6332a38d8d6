import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateTournaments1798585200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE tournaments (game_id uuid PRIMARY KEY, open_round smallint, outline jsonb NOT NULL);

      CREATE TABLE tournament_members (
        game_id uuid NOT NULL,
        entrant smallint NOT NULL,
        player_id uuid,
        since timestamptz NOT NULL,
        code text,
        PRIMARY KEY (game_id, entrant)
      );
      CREATE INDEX tournament_members_by_player ON tournament_members (player_id);
      CREATE INDEX tournament_members_by_code ON tournament_members (code) WHERE code IS NOT NULL;

      CREATE TABLE tournament_games (
        game_id uuid PRIMARY KEY,
        tournament_id uuid NOT NULL,
        round smallint NOT NULL,
        entrant smallint NOT NULL,
        version integer NOT NULL,
        status text NOT NULL,
        attempt_count smallint NOT NULL,
        elapsed_ms double precision
      );
      CREATE INDEX tournament_games_by_round ON tournament_games (tournament_id, round);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE tournaments, tournament_members, tournament_games');
  }
}
