import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateReadModels1798203660000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE attempts (
        game_id uuid NOT NULL,
        version integer NOT NULL,
        seat smallint NOT NULL,
        player_name text NOT NULL,
        number smallint NOT NULL,
        guess text NOT NULL,
        correct smallint,
        misplaced smallint,
        made_at timestamptz NOT NULL,
        PRIMARY KEY (game_id, version)
      );

      CREATE TABLE standings (
        game_id uuid NOT NULL,
        seat smallint NOT NULL,
        player_name text NOT NULL,
        status text NOT NULL,
        attempt_count smallint NOT NULL,
        elapsed_ms double precision,
        PRIMARY KEY (game_id, seat)
      );

      CREATE TABLE leaderboard (
        game_id uuid NOT NULL,
        version integer NOT NULL,
        seat smallint NOT NULL,
        league text,
        player_name text NOT NULL,
        attempt_count smallint NOT NULL,
        elapsed_ms double precision NOT NULL,
        solved_at timestamptz NOT NULL,
        PRIMARY KEY (game_id, version)
      );
      CREATE INDEX leaderboard_order ON leaderboard (attempt_count, elapsed_ms, solved_at, game_id, version);
      CREATE INDEX leaderboard_league_order
        ON leaderboard (league, attempt_count, elapsed_ms, solved_at, game_id, version) WHERE league IS NOT NULL;
      CREATE INDEX leaderboard_solved_at ON leaderboard (solved_at);

      CREATE TABLE games (
        game_id uuid PRIMARY KEY,
        kind text NOT NULL,
        status text NOT NULL,
        league text,
        created_at timestamptz NOT NULL,
        written_by bigint NOT NULL DEFAULT txid_current()
      );
      CREATE INDEX games_newest ON games (created_at, game_id);
      CREATE INDEX games_by_kind ON games (kind, created_at, game_id);
      CREATE INDEX games_by_status ON games (status, created_at, game_id);
      CREATE INDEX games_by_league ON games (league, created_at, game_id) WHERE league IS NOT NULL;
      CREATE INDEX games_written_by ON games (written_by);

      CREATE TABLE game_players (
        game_id uuid NOT NULL,
        seat smallint NOT NULL,
        name_key text NOT NULL,
        created_at timestamptz NOT NULL,
        PRIMARY KEY (game_id, seat)
      );
      CREATE INDEX game_players_by_name ON game_players (name_key, created_at, game_id);

      CREATE TABLE deadlines (
        game_id uuid PRIMARY KEY,
        due_at timestamptz
      );
      CREATE INDEX deadlines_due ON deadlines (due_at) WHERE due_at IS NOT NULL;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE attempts, standings, leaderboard, games, game_players, deadlines');
  }
}
